"""Checks arguments before they reach the compiled module, and turns its notes into warnings."""
import operator
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import SupportsIndex

from . import _core

MAX_COORDINATE = 2**62 - 1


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
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an int, such as 10**6, not {type(value).__name__}")
    if operator.index(value) < least:
        raise _core.InputError(f"{name} must be {least} or more")
    return operator.index(value)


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


def options(threads: int | None, memory: int | None, engine: str = "auto") -> _core.Options:
    """Returns the options of a run, in the form that the compiled module takes."""
    return _core.Options(engine, None if threads is None else whole("threads", threads, 1, 4096),
                         None if memory is None else whole("memory", memory, 1))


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
