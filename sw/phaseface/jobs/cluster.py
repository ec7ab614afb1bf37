"""A Dask cluster, whose failures come out as one line."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import TYPE_CHECKING, Any, TypeVar

from phaseface.errors import ToolError, ignoring_warnings

if TYPE_CHECKING:
    from distributed import Client, Future

Value = TypeVar("Value")
CONNECT_SECONDS = 10
WORKER_SECONDS = 60


class Cluster:
    """Dask runs again whatever a lost worker had, or had done."""

    def __init__(self, client: "Client") -> None:
        self._client = client
        self.slots = sum(client.nthreads().values())

    def submit(self, function: Callable[..., Value], *arguments: object) -> "Future[Value]":
        """Give a future, which may stand for its value among the arguments of another task."""
        return self._client.submit(function, *arguments, pure=False)

    def hold(self, value: Value) -> "Future[Value]":
        """Give a future for a value that stays on a worker. The scheduler keeps a spare copy."""
        with ignoring_warnings(r"distributed\."):  # of large tasks, which this is on purpose
            return self.submit(copy, value)

    def results(self, futures: Sequence[object]) -> list[Any]:
        """Wait for the futures, and give their values."""
        try:
            return list(self._client.gather(futures))
        except Exception as error:
            raise ToolError(f"the cluster failed: {type(error).__name__}: {error}") from None


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise ToolError("--scheduler needs Dask: install the `cluster` extra") from None
    logging.getLogger("distributed.client").disabled = True  # it prints what it then raises
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ToolError(f"no Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise ToolError(f"the scheduler at {address} has no workers") from None
        yield Cluster(client)
