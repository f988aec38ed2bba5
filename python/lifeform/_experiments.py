"""Censuses and sweeps, as rows that `pandas.DataFrame` takes."""
import warnings
from collections.abc import Iterable, Sequence
from typing import TypedDict, cast

from . import _checks, _core
from ._rules import RuleLike, encoded


class CensusRow(TypedDict):
    """One kind of object in a census. `samples` has the numbers of the first soups that left it."""

    apgcode: str
    name: str | None
    count: int
    samples: list[int]


class _TableDigest(TypedDict, total=False):
    table: str


class Trial(_TableDigest):
    """One trial of a sweep, with the columns of the CSV file that `life sweep` writes.

    `settles_at` and `period` are None if the trial had not repeated by `max_generations`. `table`
    is there only if some rule of the sweep comes from a .rule file.
    """

    rule: str
    width: int
    height: int
    edges: str
    density: float
    trial: int
    seed: int
    settles_at: int | None
    period: int | None
    generation: int
    population: int


def census(soups: int, root: str = "lifeform", *, rule: str = "B3/S23", symmetry: str = "C1",
           threads: int | None = None, memory: int | None = None) -> list[CensusRow]:
    """Runs random 16 x 16 starts (soups), and returns the objects they leave, commonest first.

    The soups are those that apgsearch makes from `root`, numbered from 0 to `soups` - 1.
    """
    rows, done = _core.census(_checks.whole("soups", soups), root, rule, symmetry,
                              _checks.options(threads, memory))
    if done < soups:
        warnings.warn(f"{rule} explodes, so the census stopped after {done} soups", stacklevel=2)
    return cast(list[CensusRow], rows)


@_checks.resource_errors()
def sweep(grids: Iterable[Sequence[int]], densities: Iterable[float] = (0.5,), trials: int = 100,
          *, seed: int = 0, rules: Iterable[RuleLike] = ("B3/S23",), edges: str = "dead",
          max_generations: int = 10**6, threads: int | None = None,
          memory: int | None = None) -> list[Trial]:
    """Runs random starts until they repeat, and returns a row for each.

    There are `trials` starts for each rule, each (width, height) in `grids` and each density.
    """
    return cast(list[Trial], _core.sweep(
        [encoded(rule) for rule in ([rules] if isinstance(rules, str) else rules)],
        [_checks.size("each grid", grid) for grid in grids], edges,
        # A trial's seed follows from its density, so 0.1 + 0.2 must count as 0.3.
        [round(density, 15) for density in densities],
        _checks.whole("trials", trials), _checks.seed(seed),
        _checks.whole("max_generations", max_generations), _checks.options(threads, memory)))
