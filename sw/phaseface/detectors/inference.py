"""Running an ONNX graph, which takes OpenCV and no PyTorch."""

import threading
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from phaseface.errors import InputError

_local = threading.local()


def run_onnx(graph: bytes, batch: NDArray[np.float32]) -> NDArray[np.float32]:
    """Give the graph's output for a batch."""
    # A net holds its buffers, so each thread has its own, and one for each recent shape.
    if not hasattr(_local, "net"):
        _local.net = lru_cache(8)(lambda graph, shape: read_onnx(graph))
    try:
        net = _local.net(graph, batch.shape)
        net.setInput(batch)
        return np.asarray(net.forward(), np.float32)
    except cv2.error as error:
        raise InputError(f"the network cannot run: {error.err:.200}") from None


def read_onnx(graph: bytes) -> cv2.dnn.Net:
    """Parse a graph, or refuse it."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # it raises what it logs
    try:
        return cv2.dnn.readNetFromONNX(np.frombuffer(graph, np.uint8))
    except cv2.error:
        raise InputError("the network is not valid ONNX") from None
