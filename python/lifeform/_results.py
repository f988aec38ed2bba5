"""The types that a Pattern's methods return."""
from typing import NamedTuple, TypedDict


class Box(NamedTuple):
    """A rectangle of cells, by its top-left cell and its size."""

    x: int
    y: int
    width: int
    height: int


class Match(tuple[int, int]):
    """The (dx, dy) of a pattern that `Pattern.find` has found.

    What was found is `other.advance(phase).transform(transform).shift(dx, dy)`.
    """

    transform: str = "identity"
    phase: int = 0


class Place(TypedDict):
    """One object of a fleet or a stamp collection, with its bounding box and its motion."""

    apgcode: str
    x: int
    y: int
    width: int
    height: int
    period: int
    dx: int
    dy: int


class Identity(TypedDict, total=False):
    """What a pattern is or becomes, with those keys of `life identify --json` that apply to it."""

    kind: str
    period: int
    full_period: int
    dx: int
    dy: int
    speed: str
    apgcode: str
    name: str
    growth: float
    grows_as: str
    emits: dict[str, int]
    proved: bool
    settles_at: int
    generation: int
    population: int
    earlier_generation: int
    earlier_population: int
    objects: dict[str, int]
    unnamed_cells: int
    places: list[Place]
    heat: float
    volatility: float
    strict_volatility: float
    mod: int
    symmetry: str
    min_population: int
    max_population: int
    min_rule: str
    max_rule: str
    min_isotropic_rule: str
    max_isotropic_rule: str
    explodes: bool
    rule: str
