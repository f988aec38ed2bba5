"""`life identify`, against published answers and Stephen Silver's Life Lexicon."""
import json
import re
from pathlib import Path

import pytest
from harness import ROOT, life, peak_mebibytes

PATTERNS = Path("/usr/share/golly/Patterns/Life")
LEXICON = Path("/usr/share/golly/Help/Lexicon")


def identity(*arguments, **options):
    return json.loads(life("identify", *arguments, "--json", **options).stdout)


@pytest.mark.parametrize("pattern, answer", [
    ("b2o$2o$bo!", {"kind": "settles", "settles_at": 1103, "population": 116, "objects": {
        "xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4, "xs5_253": 1, "xs7_2596": 1,
        "xs6_356": 1}}),
    ("acorn", {"kind": "settles", "settles_at": 5206, "population": 633}),
    ("diehard", {"kind": "dies", "settles_at": 130, "population": 0, "objects": {}}),
    ("rabbits", {"kind": "settles", "settles_at": 17331, "population": 1744}),
    ("lidka", {"kind": "settles", "settles_at": 29055, "population": 1625}),
    ("block", {"kind": "still_life", "period": 1, "apgcode": "xs4_33", "name": "block"}),
    ("pentadecathlon", {"kind": "oscillator", "period": 15, "apgcode": "xp15_4r4z4r4"}),
    ("lwss", {"kind": "spaceship", "period": 4, "dx": -2, "dy": 0, "speed": "c/2 orthogonal"}),
    ("loafer", {"kind": "spaceship", "period": 7, "dx": -1, "dy": 0}),
    ("bo$2bo$3o!", {"speed": "c/4 diagonal", "apgcode": "xq4_153", "name": "glider"}),
    ("gosper-gun", {"kind": "grows", "period": 30, "growth": 5, "dx": 0, "dy": 0}),
    ("simkin-gun", {"kind": "grows", "period": 120, "growth": 5}),
    ("switch-engine", {"kind": "grows", "period": 288, "speed": "c/12 diagonal"}),
])
def test_published_answers(pattern, answer):
    found = identity(pattern)
    assert {key: found.get(key) for key in answer} == answer


def test_the_report_for_people_names_the_objects():
    text = life("identify", "r-pentomino").stdout
    assert text.startswith("It settles at generation 1,103, with 116 cells and period 4\n")
    assert re.findall(r"^ +(\d) +(\w+)", text, re.M)[:2] == [("8", "block"), ("6", "glider")]


def test_at_the_limit_it_says_what_it_saw():
    assert identity("r-pentomino", "--max-generations", 1000) == {
        "kind": "unknown", "generation": 1000, "population": 156, "explodes": False,
        "earlier_generation": 512, "earlier_population": 188, "rule": "B3/S23"}


def test_a_rake_has_the_speed_of_its_engine_and_growth_is_called_evidence():
    rake = PATTERNS / "Rakes/c2-Cordership-rake.rle"
    found = identity(rake)
    assert (found["period"], found["speed"], found["proved"]) == (240, "c/2 orthogonal", False)
    assert "evidence, not proof" in life("identify", "gosper-gun").stdout


def test_every_part_of_a_spaceship_moves_with_it():
    found = identity(PATTERNS / "Spaceships/Corder-lineship.rle")
    assert found["objects"] == {"ov_q96": 1} and "unnamed_cells" not in found


def test_it_states_only_what_it_has_shown():
    text = life("identify", PATTERNS / "Guns/Cordership-gun-p784.rle", "--max-generations",
                5000).stdout
    assert text.startswith("Could not tell within 5,000 generations\nAt generation 0 it has 24,976")
    assert "neither" not in text


@pytest.mark.unsanitized
def test_memory_follows_the_cells_and_not_their_bounding_box():
    # This fuse is the baker, which leaves a long diagonal row of loaves.
    cells = [(1, 0), (1, 1), (1, 2), (2, 1), *((-i, 3 + i) for i in range(10_001))]
    Path("fuse.pairs").write_text("".join(f"{row} {column}\n" for row, column in cells))
    assert peak_mebibytes("identify fuse.pairs --memory 100M") < 50
    assert identity("fuse.pairs")["kind"] == "settles"


def test_on_a_grid_it_agrees_with_a_run():
    start = ["--grid", "40x30", "--edges", "wrap", "--random", 0.3, "--seed", 2]
    run = json.loads(life("run", *start, "--until-repeat", "--json").stdout)
    found = identity(*start)
    assert (found["settles_at"], found["period"]) == (run["settles_at"], run["period"])
    assert "xs4_33" in found["objects"]


def lexicon():
    """Returns the patterns that each entry of the Lexicon shows, by the entry's name."""
    entries = "".join(page.read_text("latin-1") for page in LEXICON.glob("lex_*.htm"))
    return {re.search(r"<b>(.*?)</b>", entry)[1]: re.findall(r'lexpatt:">(.*?)</a>', entry, re.S)
            for entry in entries.split("<p><a name=")[1:]}


def test_common_names_are_the_lexicons():
    source = (ROOT / "src/analysis/identify/common_names.cpp").read_text()
    names = re.findall(r'\{"x\w+", "(.+)"\}', source)
    shown = {
        name: pictures[0]
        for name, pictures in lexicon().items() if name in names and pictures
    }
    assert len(shown) > 60
    for name, picture in shown.items():
        assert identity("-", stdin=picture.replace("<br>", "").strip()).get("name") == name


@pytest.mark.parametrize("pattern, facts", [
    ("glider", {"heat": 4, "mod": 2, "min_rule": "B3/S23", "max_rule": "B3678/S0235678"}),
    ("pulsar", {"heat": 42.7, "volatility": 0.73, "strict_volatility": 0.73, "mod": 3,
                "symmetry": "D8_1", "min_population": 48, "max_population": 72}),
    ("pentadecathlon", {"heat": 22.4, "volatility": 1, "min_population": 12, "max_population": 40}),
    ("blinker", {"heat": 4, "volatility": 0.8, "mod": 1, "min_rule": "B3/S2"}),
])
def test_published_statistics(pattern, facts):
    found = identity(pattern)
    assert {key: found[key] for key in facts} == pytest.approx(facts, rel=0.01)


def test_it_says_what_an_engine_emits():
    for pattern, kind in [("gosper-gun", "gun"), ("space-rake", "rake")]:
        found = identity(pattern)
        assert (found["grows_as"], found["emits"]) == (kind, {"xq4_153": 1})


def test_the_full_period_of_a_gun_covers_the_oscillators_beside_it():
    life("compose", "gosper-gun", "burloaferimeter@0,-80", "-o", "both.rle")
    found = identity("both.rle")
    assert (found["period"], found["full_period"]) == (30, 420)


def test_a_stamp_collection_is_answered_object_by_object():
    stamps = ["merzenichs-p11", "beluchenkos-p37", "gabriels-p138", "centinal", "burloaferimeter"]
    life("compose", *(f"{name}@{100 * i},0" for i, name in enumerate(stamps)), "-o", "stamps.rle")
    found = identity("stamps.rle", "--max-generations", 10_000)
    assert found["period"] == 19_658_100
    assert sorted((place["x"], place["period"]) for place in found["places"]) == [
        (0, 11), (100, 37), (200, 138), (300, 100), (400, 7)]


ORTHOGONAL, DIAGONAL = "c/2 orthogonal", "c/12 diagonal"


@pytest.mark.unsanitized
@pytest.mark.parametrize("file, period, speed", [
    ("Guns/2c5-spaceship-gun-p416", 416, None), ("Guns/7-in-a-row-Cordership-V-gun", 726, None),
    ("Guns/loafer-gun-p210", 210, None), ("Guns/p690-PT-Cordership-gun", 690, None),
    ("Puffers/puffer-2c5", 10150, "2c/5 orthogonal"), ("Puffers/puffer-train", 140, ORTHOGONAL),
    ("Rakes/2c5-spaceship-rake-p240", 240, ORTHOGONAL),
    ("Rakes/spider-rake", 360, "c/5 orthogonal"),
    ("Rakes/c3-forward-rake-p159", 159, "c/3 orthogonal"),
    ("Spaceships/Cordership-boat-burner", 576, DIAGONAL)])
def test_gollys_engines_have_the_period_and_speed_that_their_comments_state(file, period, speed):
    found = identity(PATTERNS / f"{file}.rle")
    assert (found["period"], found.get("speed")) == (period, speed)
