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


class Lifespan(TypedDict):
    """The number of a soup, and the generation at which it settles or dies."""

    soup: int
    settles_at: int


class Census(list[CensusRow]):
    """The objects of a census, commonest first, and its ten longest-lived soups and diehards."""

    longest_lived: list[Lifespan]
    diehards: list[Lifespan]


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


class Summary(TypedDict):
    """The means for one rule, grid and density, with the keys of `life sweep --json`."""

    rule: str
    width: int
    height: int
    edges: str
    density: float
    trials: int
    settled: int
    left_out: int
    lifetime_is_lower_bound: bool
    lifetime: float | None
    lifetime_error: float | None
    period: float | None
    period_error: float | None
    final_density: float | None
    final_density_error: float | None


class Sweep(list[Trial]):
    """The trials of a sweep, and a summary of each rule, grid and density."""

    summary: list[Summary]


def census(soups: int, root: str = "lifeform", *, rule: str = "B3/S23", symmetry: str = "C1",
           threads: int | None = None, memory: _checks.Memory | None = None) -> Census:
    """Runs random 16 x 16 starts (soups), and returns the objects they leave, commonest first.

    The soups are those that apgsearch makes from `root`, numbered from 0 to `soups` - 1.
    """
    rows, longest_lived, diehards, done = _core.census(
        _checks.whole("soups", soups), root, rule, symmetry, _checks.options(threads, memory))
    if done < soups:
        warnings.warn(f"{rule} explodes, so the census stopped after {done} soups", stacklevel=2)
    result = Census(cast(list[CensusRow], rows))
    result.longest_lived = cast(list[Lifespan], longest_lived)
    result.diehards = cast(list[Lifespan], diehards)
    return result


@_checks.resource_errors()
def sweep(grids: Iterable[Sequence[int]], densities: Iterable[float] = (0.5,), trials: int = 100,
          *, seed: int = 0, rules: Iterable[RuleLike] = ("B3/S23",), edges: str = "dead",
          max_generations: int = 10**6, threads: int | None = None,
          memory: _checks.Memory | None = None) -> Sweep:
    """Runs random starts until they repeat, and returns a row for each.

    There are `trials` starts for each rule, each (width, height) in `grids` and each density.
    """
    rows, summary = _core.sweep(
        [encoded(rule) for rule in ([rules] if isinstance(rules, str) else rules)],
        [_checks.size("each grid", grid) for grid in grids], edges,
        # A trial's seed follows from its density, so 0.1 + 0.2 must count as 0.3.
        [round(density, 15) for density in densities],
        _checks.whole("trials", trials), _checks.seed(seed),
        _checks.whole("max_generations", max_generations), _checks.options(threads, memory))
    result = Sweep(cast(list[Trial], rows))
    result.summary = cast(list[Summary], summary)
    return result
