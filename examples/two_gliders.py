"""Lists every way in which two gliders can collide, by what it leaves behind."""
from collections import Counter
from collections.abc import Iterator
from itertools import product

import lifeform
from lifeform import Pattern

GLIDER = lifeform.builtin("glider")
LONGEST_APPROACH = 60  # Gliders that have not met after this many generations never do.


def pairs() -> Iterator[tuple[Pattern, Pattern]]:
    """Yields two gliders that head for about the same place, at a right angle or head-on."""
    first = GLIDER.shift(-10, -10)
    for turn, phase in product(["flip_x", "rot180"], range(4)):
        second = first.advance(phase).transform(turn)
        for dx, dy in product(range(-10, 11), repeat=2):
            yield first, second.shift(dx, dy)


def collision(first: Pattern, second: Pattern) -> Pattern | None:
    """Returns the last generation before the gliders affect each other, or None if they miss."""
    for _ in range(LONGEST_APPROACH):
        both = first | second
        first, second = first.advance(), second.advance()
        if both.advance() != first | second:
            return both
    return None


def outcome(crash: Pattern) -> str:
    """Names the objects that a collision leaves."""
    ash = crash.advance(crash.identify()["settles_at"] - crash.generation)
    identities = [part.identify() for part in ash.components()]
    names = Counter(identity.get("name") or identity["apgcode"] for identity in identities)
    return ", ".join(f"{count} {name}" for name, count in sorted(names.items())) or "nothing"


# Collisions that differ only in place or orientation have the same canonical form.
crashes = {crash.canonical() for pair in pairs() if (crash := collision(*pair))}
for result, ways in Counter(sorted(map(outcome, crashes))).most_common():
    print(f"{ways:2}  {result}")
print(f"{len(crashes)} collisions")
