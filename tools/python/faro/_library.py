"""Finds libfaro, declares its functions, and owns the objects that it hands out."""

import ctypes
import os
import sys
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

from faro._version import VERSION

PACKAGE = Path(__file__).parent
FILE_NAME = {"win32": "libfaro.dll", "darwin": "libfaro.dylib"}.get(sys.platform, "libfaro.so")


def open_library() -> ctypes.CDLL:
    path = os.path.abspath(os.environ.get("FARO_LIBRARY") or PACKAGE / FILE_NAME)
    try:
        opened = ctypes.CDLL(path)
        version = ctypes.CFUNCTYPE(ctypes.c_char_p)(("faro_version", opened))().decode()
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"libfaro cannot be loaded: {error}. Install the package with pip, or name the "
            "library in FARO_LIBRARY"
        ) from None
    if version != VERSION:
        raise ImportError(f"{path} is Faro {version}, but this package needs {VERSION}")
    return opened


LIBRARY = open_library()
# Every function that was declared, for the test that holds them against the headers.
DECLARED: dict[str, Any] = {}


def declare(name: str, result: Any, *parameters: Any, slow: bool = False) -> Callable[..., Any]:
    """A function of the library, named without "faro_". A slow one releases the GIL."""
    prototype_of: Any = ctypes.CFUNCTYPE if slow else ctypes.PYFUNCTYPE
    function: Callable[..., Any] = prototype_of(result, *parameters)(("faro_" + name, LIBRARY))
    DECLARED["faro_" + name] = function
    return function


class Handle:
    """A pointer, to be passed to C as it is.

    Its object is destroyed when the last reference goes, and so never during a call. The `parent`
    outlives it, even where both are part of a cycle.
    """

    __slots__ = ("_as_parameter_", "__weakref__")

    def __init__(
        self, pointer: int | None, destroy: Callable[[int], None], parent: "Handle | None" = None
    ) -> None:
        if not pointer:
            raise MemoryError
        self._as_parameter_ = ctypes.c_void_p(pointer)
        # At exit, a daemon thread may still be using it.
        weakref.finalize(self, release, destroy, pointer, parent).atexit = False


def release(destroy: Callable[[int], None], pointer: int, _parent: Handle | None) -> None:
    destroy(pointer)
