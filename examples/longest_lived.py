"""Finds which of 200 random 5 x 5 starts takes the longest to settle, and prints it as RLE."""
import lifeform


def lifetime(pattern: lifeform.Pattern) -> int:
    """Returns the generation at which the pattern settles, or 0 if it has any other fate."""
    identity = pattern.identify()
    return identity["settles_at"] if identity["kind"] == "settles" else 0


best = max((lifeform.soup(5, 5, seed=seed) for seed in range(200)), key=lifetime)
print(f"#C It settles at generation {lifetime(best)}")
print(best.to_text(), end="")
