"""Remembers the files that were loaded in part, such as a History file read under a plain rule.

The Pattern lacks the marks or frames that were left out, so saving over the file would lose them.
"""
import os

from . import _core

_Version = tuple[int, int, int]
_loaded: set[_Version] = set()


def _version(path: str | os.PathLike[str]) -> _Version | None:
    """Identifies a file under any of its names, until its content changes."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino, status.st_mtime_ns


def remember(path: str | os.PathLike[str]) -> None:
    """Records that the file was loaded without some of its states."""
    if version := _version(path):
        _loaded.add(version)


def refuse_to_replace(path: str | os.PathLike[str]) -> None:
    """Raises InputError if the file was remembered, and has not changed since."""
    if _version(path) in _loaded:
        raise _core.InputError(
            f"{os.fspath(path)!r} has marks or frames that were left out when it was loaded, and "
            "saving over it would lose them; choose another name, or delete the file first")
