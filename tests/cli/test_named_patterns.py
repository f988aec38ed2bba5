"""`life patterns`, and the patterns that open by name."""
import json
import os
import re
from pathlib import Path

import pytest
from harness import life, report


def records(*arguments, **options):
    return list(map(json.loads, life(*arguments, "--json", **options).stdout.splitlines()))


def names(*arguments, **options):
    return [pattern["name"] for pattern in records("patterns", *arguments, **options)]


def identities(kind):
    """Yields each built-in pattern of a kind, with what `life identify` says of it."""
    patterns = records("patterns", "--kind", kind)
    assert len(patterns) > 1
    yield from zip(patterns, records("identify", *(pattern["name"] for pattern in patterns)))


@pytest.mark.parametrize("kind", ["still-life", "oscillator", "spaceship"])
def test_the_periodic_patterns_are_what_they_claim(kind):
    for pattern, identity in identities(kind):
        assert (identity["kind"], identity["period"]) == (
            kind.replace("-", "_"), pattern["period"]), pattern["name"]
        if speed := re.search(r"moves (one|two) cells? (diagonally )?in", pattern["description"]):
            shift = {"one": 1, "two": 2}[speed[1]]
            assert sorted([abs(identity["dx"]), abs(identity["dy"])]) == [
                shift if speed[2] else 0, shift], pattern["name"]


@pytest.mark.unsanitized
@pytest.mark.parametrize("kind", ["gun", "puffer", "rake"])
def test_the_engines_are_what_they_claim(kind):
    for pattern, identity in identities(kind):
        assert (identity["grows_as"], identity["period"]) == (
            kind, pattern["period"]), pattern["name"]


@pytest.mark.unsanitized
def test_the_methuselahs_last_as_long_as_they_claim():
    for pattern, identity in identities("methuselah"):
        assert f" {identity['settles_at']:,} generations" in pattern["description"]


def test_the_other_patterns_are_what_they_claim():
    tetromino, snark = records("identify", "t-tetromino", "snark")
    assert (tetromino["settles_at"], tetromino["objects"]) == (9, {"xp2_7": 4})
    [glider] = [place for place in snark["places"] if place["apgcode"] == "xq4_153"]
    assert (glider["dx"], glider["dy"], snark["population"]) == (-1, 1, 54)
    assert snark["settles_at"] > 0
    early, late = (report("spacefiller", "-g", age)["population"] for age in (10**4, 10**5))
    assert late / early == pytest.approx(100, rel=0.01)


def test_searching():
    assert len(names()) >= 120
    assert names("--kind", "spaceship", "--period", 7) == ["loafer", "lobster", "weekender"]
    assert {"gosper-gun", "lexicon:Gosper glider gun"} <= set(names("gosper", "gun"))
    assert "oscillator" in life("patterns", "--kind", "blinky", status=2).stderr


@pytest.mark.parametrize("name, population, credit", [
    ("lexicon:beacon", 6, "Life Lexicon"), ("elevener", 11, "Life Lexicon"),
    ("Cordership-gun-p784", 24976, "Golly")])
def test_gollys_patterns_open_by_name_with_their_credit(name, population, credit):
    done = life("run", name, "-g", 0, "--json", "-o", "saved.rle")
    assert json.loads(done.stdout)["population"] == population
    assert credit in done.stderr and credit in Path("saved.rle").read_text()


def test_the_users_folders_come_first():
    Path("mine/small").mkdir(parents=True)
    Path("mine/small/glider.cells").write_text("OO\n")
    env = {**os.environ, "LIFE_PATTERN_PATH": f"missing:{Path('mine').resolve()}"}
    assert report("glider", "-g", 0, env=env)["population"] == 2
    assert report("builtin:glider", "-g", 0, env=env)["population"] == 5
    assert "small/glider" in names("glider", env=env)
