"""The CNNs, in PyTorch: three that score blocks, and one that sees the whole frame."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from phaseface.detectors.blocks.coding import OUTPUTS
from phaseface.faces import BLOCK
from phaseface.learners.descent import convolution


def single_block(planes: int, pool: int) -> nn.Module:
    """LeNet, cut to one convolution: a block in, its share out."""
    side = (BLOCK - 4) // pool
    # Pooling before the rectifier gives the same values, for less work.
    return nn.Sequential(
        nn.Conv2d(planes, 6, 5),
        nn.MaxPool2d(pool),
        nn.ReLU(),
        nn.Flatten(),
        _dense(6 * side**2, 40, 24, 1),
    )


def multi_block(blocks: int) -> nn.Module:
    """A frame's single-block shares in, better ones out."""
    return _dense(blocks, 60, 40, blocks)


def mobilenet(planes: int) -> nn.Module:
    """MobileNetV2 (Sandler et al. 2018, table 2) with one output, for a block."""
    layers, width = [convolution(planes, 32, 3, stride=2), nn.ReLU6()], 32
    for expansion, out, repeats, stride in [
        (1, 16, 1, 1),
        (6, 24, 2, 2),
        (6, 32, 3, 2),
        (6, 64, 4, 2),
        (6, 96, 3, 1),
        (6, 160, 3, 2),
        (6, 320, 1, 1),
    ]:
        for step in [stride] + [1] * (repeats - 1):
            wide = width * expansion
            parts = [convolution(width, wide, 1), nn.ReLU6()] if expansion > 1 else []
            parts += [convolution(wide, wide, 3, stride=step, groups=wide), nn.ReLU6()]
            join = _Residual if (step, width) == (1, out) else nn.Sequential
            layers.append(join(*parts, convolution(wide, out, 1)))
            width = out
    ending = [convolution(width, 1280, 1), nn.ReLU6(), nn.AdaptiveAvgPool2d(1), nn.Flatten()]
    return nn.Sequential(*layers, *ending, _dense(1280, 1))


def whole_frame(planes: int) -> nn.Module:
    """One pyramid level in, the maps of :mod:`phaseface.detectors.blocks.coding` out."""

    def separable(width: int) -> nn.Module:
        spatial = nn.Conv2d(width, width, 3, padding=1, groups=width, bias=False)
        return nn.Sequential(_Residual(spatial, convolution(width, width, 1)), nn.ReLU())

    def halving(before: int, after: int, kernel: int) -> nn.Module:
        return nn.Sequential(convolution(before, after, kernel, stride=2), nn.ReLU())

    head = nn.Conv2d(40, OUTPUTS, 1)
    with torch.no_grad():  # faces are rare, and starting so spares the first steps a shock
        head.weight *= 0.1
        head.bias.copy_(torch.tensor([-4, -2, 0, 0, 0, 0]))  # type: ignore[union-attr]
    return nn.Sequential(
        halving(planes, 8, 4),
        halving(8, 16, 4),
        separable(16),
        halving(16, 40, 3),
        *(separable(40) for _ in range(7)),
        head,
    )


def parameters(network: nn.Module) -> int:
    """Count a network's weights."""
    return sum(each.numel() for each in network.parameters())


class _Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return input + super().forward(input)


def _dense(*widths: int) -> nn.Module:
    layers: list[nn.Module] = []
    for before, after in pairwise(widths):
        layers += [nn.Linear(before, after), nn.ReLU()]
    return nn.Sequential(*layers[:-1], nn.Sigmoid())
