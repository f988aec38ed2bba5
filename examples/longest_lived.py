"""Finds which of 200 small soups takes the longest to settle, and prints it as RLE."""
import lifeform


def lifetime(pattern: lifeform.Pattern) -> int:
    identity = pattern.identify()
    return identity["settles_at"] if identity["kind"] == "settles" else 0


best = max((lifeform.soup(5, 5, seed=seed) for seed in range(200)), key=lifetime)
print(f"#C It settles at generation {lifetime(best)}")
print(best.to_text(), end="")
