"""Checks arguments before they reach the compiled module, and turns its notes into warnings."""
import operator
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core

MAX_COORDINATE = 2**62 - 1
_DEFAULT_OPTIONS = _core.Options("auto", None, None)

Memory: TypeAlias = int | str  # A number of bytes, or a size such as "2G".


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = MAX_COORDINATE) -> int:
    """Returns the argument called `name` as an int, which must be from `least` to `most`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise _core.InputError(f"{name} must be from {least:,} to {most:,}")
    return number


def count(name: str, value: SupportsIndex, least: int = 0) -> int:
    """Returns the argument called `name` as an int of any size, which must be `least` or more."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(
            f"{name} must be an int, such as 10**6, not {type(value).__name__}") from None
    if number < least:
        raise _core.InputError(f"{name} must be {least} or more")
    return number


def coordinate(name: str, value: SupportsIndex) -> int:
    """Returns the argument called `name` as an x or a y that a single cell can have."""
    return whole(name, value, -MAX_COORDINATE)


def size(name: str, value: Sequence[int]) -> tuple[int, int]:
    """Returns the argument called `name` as a positive (width, height)."""
    if not hasattr(value, "__len__") or isinstance(value, str) or len(value) != 2:
        raise TypeError(f"{name} must be (width, height)")
    return whole("a width", value[0], 1), whole("a height", value[1], 1)


def box(value: Sequence[int]) -> tuple[int, int, int, int]:
    """Returns a region as (x, y, width, height), all within the range of coordinates."""
    if len(value) != 4:
        raise TypeError("a region must be (x, y, width, height)")
    x, y = coordinate("x", value[0]), coordinate("y", value[1])
    return (x, y, whole("width", value[2], 0, MAX_COORDINATE - max(x, 0)),
            whole("height", value[3], 0, MAX_COORDINATE - max(y, 0)))


def seed(value: int) -> int:
    """Returns a seed, which must fit in 64 bits."""
    return whole("seed", value, 0, 2**64 - 1)


def options(threads: int | None, memory: Memory | None, engine: str = "auto") -> _core.Options:
    """Returns the options of a run, in the form that the compiled module takes."""
    if threads is None and memory is None and engine == "auto":
        return _DEFAULT_OPTIONS
    if isinstance(memory, str):
        memory = _core.parse_bytes(memory)
    return _core.Options(engine, None if threads is None else whole("threads", threads, 1, 4096),
                         None if memory is None else whole("memory", memory, 1))


def states(array: NDArray[Any]) -> NDArray[np.uint8]:
    """Returns an array of numbers as cells' states, without a copy if it is of bytes already."""
    if array.dtype == np.bool_:
        return np.ascontiguousarray(array).view(np.uint8)
    with np.errstate(invalid="ignore"):
        converted = np.ascontiguousarray(array, np.uint8)
    if array.dtype != np.uint8 and not np.array_equal(converted, array):
        raise _core.InputError("a cell's state is a whole number from 0 to 255")
    return converted


def lines(name: str, text: str | Iterable[str]) -> list[str]:
    """Returns the argument called `name`, which is a text or several, as separate lines."""
    texts = [text] if isinstance(text, str) else list(text)
    if not all(isinstance(one, str) for one in texts):
        raise TypeError(f"{name} must be text")
    return [line for one in texts for line in one.splitlines() or [""]]


@contextmanager
def resource_errors() -> Iterator[None]:
    """Raises ResourceError when Python or NumPy runs out of memory, as the library does."""
    try:
        yield
    except Exception as error:
        # A result that pybind11 cannot convert is a TypeError or a RuntimeError with that cause.
        if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
            raise _core.ResourceError("out of memory") from error
        raise


def warn(notes: list[str]) -> None:
    """Issues each note as a warning, at the line that called the public function."""
    for note in notes:
        warnings.warn(note, stacklevel=3)
