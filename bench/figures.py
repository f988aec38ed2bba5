"""The quantities that the benchmarks measure, and the rows of the report that compare them."""
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Optional, Union


@dataclass
class Figure:
    """A quantity that is measured once in each round. Its best try counts, as noise only slows."""

    measure: Callable[[], float]
    better: Callable[[list[float]], float] = max  # Picks the best try; pass `min` for times.
    most_tries: Optional[int] = None  # Limits the tries of a slow measurement.
    tries: list[float] = field(default_factory=list)

    def take(self) -> None:
        """Measures once more, unless the figure has had all its tries."""
        if self.most_tries is None or len(self.tries) < self.most_tries:
            self.tries.append(self.measure())

    @property
    def best(self) -> float:
        return self.better(self.tries)


@dataclass(frozen=True)
class Derived:
    """A quantity that is computed from the best values of others."""

    formula: Callable[[list[float]], float]
    parts: Sequence["Quantity"]

    @property
    def best(self) -> float:
        return self.formula([part.best for part in self.parts])


Quantity = Union[Figure, Derived]


def figures_in(quantity: Optional[Quantity]) -> Iterator[Figure]:
    """Yields every figure that must be measured to know a quantity."""
    if isinstance(quantity, Figure):
        yield quantity
    elif quantity:
        for part in quantity.parts:
            yield from figures_in(part)


@dataclass(frozen=True)
class Row:
    """A line of the report: `ours`, divided by `against` if that is given, and its target."""

    section: str
    label: str
    ours: Quantity
    unit: str
    against: Optional[Quantity] = None
    at_least: Optional[float] = None
    at_most: Optional[float] = None

    @property
    def value(self) -> float:
        return self.ours.best / (self.against.best if self.against else 1)

    @property
    def met(self) -> bool:
        """Whether the value meets the target. A row with no target always does."""
        return ((self.at_least is None or self.value >= self.at_least)
                and (self.at_most is None or self.value <= self.at_most))

    def text(self) -> str:
        figures = f"{self.ours.best:.4g}" + (f" / {self.against.best:.4g}" if self.against else "")
        ratio = f"{self.value:.2f}" if self.against else ""
        target = f">= {self.at_least:.3g}" if self.at_least else ""
        target = f"<= {self.at_most:.3g}" if self.at_most is not None else target
        verdict = ("met" if self.met else "MISSED") if target else ""
        return (f"  {self.label:<44}{figures:>16} {self.unit:<4}{ratio:>8}  {target:<9}{verdict}"
                .rstrip())
