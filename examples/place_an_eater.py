"""Finds a place where an eater stops the stream of a glider gun, and prints the two as RLE."""
from collections.abc import Iterator
from itertools import product

import lifeform
from lifeform import Pattern

PERIOD = 30
GUN = lifeform.builtin("gosper-gun")
GLIDER = lifeform.builtin("glider")
EATER = lifeform.builtin("eater")


def eaters_near(x: int, y: int) -> Iterator[Pattern]:
    for turn in ["identity", "rot90", "rot180", "rot270"]:
        for dx, dy in product(range(-4, 5), repeat=2):
            yield EATER.transform(turn).shift(x + dx, y + dy)


def eats_the_stream(eater: Pattern) -> bool:
    """Tells whether the gun and the eater come to repeat, with both of them unharmed."""
    later = (GUN | eater).advance(10 * PERIOD)
    return later.advance(PERIOD) == later and not GUN - later and not eater - later


# The search is around the glider that has gone furthest after four periods.
x, y = max(GUN.advance(4 * PERIOD).find(GLIDER, any_orientation=True, any_phase=True))
stopped = GUN | next(filter(eats_the_stream, eaters_near(x, y)))
stopped.name = "Gosper gun with an eater"
print(stopped.to_text(), end="")
