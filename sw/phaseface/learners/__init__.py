"""The learning algorithms that detectors and classifiers share: AdaBoost, SVMs and CNNs."""

from collections.abc import Iterator
from contextlib import contextmanager

from phaseface.errors import ToolError


@contextmanager
def using_torch(threads: int | None) -> Iterator[None]:
    """Refuse to go on without PyTorch, and give it so many threads for the block."""
    try:
        import torch
    except ImportError:
        raise ToolError("training a network needs PyTorch: install the `train` extra") from None
    before = torch.get_num_threads()
    torch.set_num_threads(threads or before)
    try:
        yield
    finally:
        torch.set_num_threads(before)
