"""The training loop that every network shares, and the way out of PyTorch."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from phaseface.arrays import Arrays
from phaseface.checkpoints import Checkpoint

Batch = tuple[NDArray[np.float32], NDArray[np.float32]]
History = list[dict[str, float]]
"""For each epoch: ``loss``, ``seconds``, and whatever the watcher measured."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """The batches, loss and learning rate schedule with which AdamW fits a network."""

    batch: Callable[[np.random.Generator], Batch]
    loss: Callable[[Tensor, Tensor], Tensor] = nn.functional.mse_loss
    epochs: int
    steps: int
    """In an epoch."""
    rate: float
    decay: float = 0
    warm_up: float = 0
    """The fewest steps over which the rate rises."""


def fit(
    build: Callable[[], nn.Module],
    lesson: Lesson,
    seed: int,
    *,
    watch: Callable[[nn.Module, History], None] | None = None,
    checkpoint: Checkpoint | None = None,
) -> tuple[nn.Module, History]:
    """Each epoch has its own seed, so a resumed run ends with the weights of an unbroken one."""
    torch.manual_seed(seed)
    network = build().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=lesson.decay, fused=True)
    history: History = []
    rising = max(0.03, lesson.warm_up / (lesson.epochs * lesson.steps))
    if checkpoint and (saved := checkpoint.load()):
        history = saved[0]
        _restore(network, optimiser, saved[1])
    for epoch in range(len(history), lesson.epochs):
        random, started, total = np.random.default_rng([seed, epoch]), perf_counter(), 0.0
        network.train()
        for step in range(lesson.steps):
            done = (epoch + (step + 0.5) / lesson.steps) / lesson.epochs
            rate = lesson.rate * min(done / rising, (1 + math.cos(math.pi * done)) / 2)
            optimiser.param_groups[0]["lr"] = rate
            inputs, targets = lesson.batch(random)
            loss = lesson.loss(network(_tensor(inputs)), torch.from_numpy(targets))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.item()
        history.append({"loss": total / lesson.steps, "seconds": perf_counter() - started})
        if watch:
            watch(network.eval(), history)
        if checkpoint:
            checkpoint.save(history, _state(network, optimiser))
    return network.eval(), history


def predict(network: nn.Module, inputs: NDArray[np.floating]) -> NDArray[np.float32]:
    """Run a network on any number of inputs, a batch at a time."""
    with torch.no_grad():
        parts = [network(_tensor(inputs[k : k + 128])) for k in range(0, len(inputs), 128)]
    return torch.cat(parts).numpy()


def to_onnx(network: nn.Module, shape: tuple[int, ...], free_axes: list[int]) -> bytes:
    """Export a network whose input has that shape, but any length along the ``free_axes``."""
    file = io.BytesIO()
    # The tracing exporter is deprecated, but its successor takes seconds and writes source paths.
    torch.onnx.export(
        network,
        (torch.zeros(shape),),
        file,  # type: ignore[arg-type]
        dynamo=False,
        opset_version=13,
        input_names=["input"],
        output_names=["output"],
        dynamic_axes={"input": {axis: f"axis{axis}" for axis in free_axes}},
    )
    return file.getvalue()


def _tensor(inputs: NDArray[np.floating]) -> Tensor:
    tensor = torch.from_numpy(inputs).float()
    return tensor.to(memory_format=torch.channels_last) if tensor.ndim == 4 else tensor


def _state(network: nn.Module, optimiser: torch.optim.Optimizer) -> Arrays:
    tensors = dict(network.state_dict())
    for number, moments in optimiser.state_dict()["state"].items():
        tensors |= {f"{number}:{name}": value for name, value in moments.items()}
    return {name: tensor.numpy() for name, tensor in tensors.items()}


def _restore(network: nn.Module, optimiser: torch.optim.Optimizer, arrays: Arrays) -> None:
    network.load_state_dict({name: torch.tensor(arrays[name]) for name in network.state_dict()})
    for number, weights in enumerate(network.parameters()):
        moments = optimiser.state[weights]
        moments["step"] = torch.tensor(arrays[f"{number}:step"])
        for name in ("exp_avg", "exp_avg_sq"):  # laid out as the weights are, which fusing assumes
            moments[name] = torch.empty_like(weights).copy_(
                torch.tensor(arrays[f"{number}:{name}"])
            )


def convolution(
    before: int, after: int, kernel: int, *, stride: int = 1, groups: int = 1
) -> nn.Module:
    """Make a convolution that is followed by batch normalisation."""
    return nn.Sequential(
        nn.Conv2d(before, after, kernel, stride, (kernel - 1) // 2, groups=groups, bias=False),
        nn.BatchNorm2d(after),
    )
