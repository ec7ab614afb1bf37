"""Keeping Numba's compiled code between runs. A cache that fails costs time and nothing else."""

from contextlib import suppress
from typing import Any

import numba
from numba.core.caching import FunctionCache

from phaseface.cache import writable_folder


class _ForgivingCache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that could not be flushed
            super().save_overload(sig, data)


def keeping(compiled: Any) -> Any:
    """Give a Numba function a cache: where Numba would put it, or else where phaseface can."""
    config: Any = numba.config
    if config.DISABLE_JIT:
        return compiled
    try:
        compiled._cache = _ForgivingCache(compiled.py_func)
    except RuntimeError:  # Numba found nowhere to write
        usual = config.CACHE_DIR
        with suppress(OSError, RuntimeError):
            config.CACHE_DIR = str(writable_folder("numba"))
            compiled._cache = _ForgivingCache(compiled.py_func)
        config.CACHE_DIR = usual
    return compiled
