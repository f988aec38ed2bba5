"""Results compared with bgolly, on files of the installed golly package."""
import random
import re
import subprocess
from pathlib import Path

import pytest
from golly import PATTERNS, RULES, from_corner, golly_cells
from harness import life, report, rle_cells


def golly_corner(path):
    Path("commands").write_text("edges\n")
    output = subprocess.check_output(["bgolly", "--exec", "commands", str(path)], text=True)
    return tuple(map(int, re.search(r"Bounding box (-?\d+) (-?\d+)", output).groups()))


@pytest.mark.parametrize("name", ["lightspeed-bubble", "agar-p3", "herringbone-agar-p14"])
def test_bounded_grids_match_in_one_run_and_through_a_saved_file(name):
    path = PATTERNS / "Life/Bounded-Grids" / f"{name}.rle"
    life("run", path, "-g", 1000, "--engine", "dense", "-o", "whole.rle")
    assert from_corner(rle_cells("whole.rle")) == golly_cells(path, 1000)
    life("run", path, "-g", 400, "-o", "part.rle")
    life("run", "part.rle", "-g", 600, "-o", "rest.rle")
    assert Path("rest.rle").read_text() == Path("whole.rle").read_text()
    assert golly_cells("part.rle", 1000) == from_corner(rle_cells("whole.rle"))


@pytest.mark.parametrize("rule", [
    "B3/S23:T131,67", "B3/S23:P131,67", "B3678/S34678:T70,3", "B2/S:P1,40", "B1357/S02468:T65,9",
    "B36/S23:T50+7,40", "B36/S23:T50,40-3", "B3/S23:K50*+1,41", "B3/S23:K51,40*", "B3/S23:C50,41",
    "B3/S23:S45", "345/2/4:T70,50", "/2/40:P70,50",
])
def test_soups_match(rule):
    life("run", "--rule", rule, "--random", 0.4, "--seed", 1, "-g", 0, "-o", "start.rle")
    assert report("start.rle", "-g", 60, "-o", "end.rle")["engine"] == "dense"
    algorithm = "QuickLife" if rule.startswith("B") else "Generations"
    assert from_corner(rle_cells("end.rle")) == golly_cells("start.rle", 60, algorithm)


@pytest.mark.parametrize("grid", ["T9+2,8", "K10*+1,7", "K9,8*+1", "C9,8", "S8", "T0,8", "P8,0"])
def test_seams_match_under_a_rule_with_no_symmetry(grid):
    digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    rule = "MAPA" + "".join(random.Random(1).choices(digits, k=84)) + "A"
    life("run", "acorn", "--rule", f"{rule}:{grid}", "-g", 0, "-o", "start.rle")
    assert report("start.rle", "-g", 15, "-o", "end.rle")["population"] > 0
    assert from_corner(rle_cells("end.rle")) == golly_cells("start.rle", 15)


def test_the_plane_matches():
    path = PATTERNS / "Life/Methuselahs/lidka-predecessor.rle"
    life("run", path, "-g", 300, "-o", "end.rle")
    assert from_corner(rle_cells("end.rle")) == golly_cells(path, 300)


@pytest.mark.parametrize("header", [
    "x = 3, y = 3", "x = 3, y = 3, rule = B3/S23:T10,8", "x = 6, y = 5, rule = B3/S23:P7,9",
    "x = 0, y = 0, rule = B3/S23:T10,8", "x = 30, y = 3, rule = B3/S23:T10,8",
    "#CXRLE Pos=-7,4\nx = 3, y = 3", "x = 7, y = 3, rule = B3/S23:T0,8",
    "x = 0, y = 0, rule = B3/S23:P10,0",
])
def test_placement_matches_on_reading_and_after_saving(header):
    Path("in.rle").write_text(f"{header}\nbo$2bo$3o!\n")
    bounds = report("in.rle", "-g", 0, "-o", "out.rle")["bounds"]
    assert (bounds["x"], bounds["y"]) == golly_corner("in.rle") == golly_corner("out.rle")


def golly_macrocell(path, rule):
    """The nodes that bgolly saves, which give every cell and its position, and its "#" lines."""
    if re.fullmatch(r"\d*/\d*/\d+(:.*)?", rule):
        algorithm = "Generations"
    elif re.match(r"[BbWw]\d", rule):
        algorithm = "HashLife"
    else:
        algorithm = "JvN" if rule in ("JvN29", "Nobili32", "Hutton32") else "RuleLoader"
    Path("golly.mc").unlink(missing_ok=True)
    done = subprocess.run(["bgolly", "-a", algorithm, "-s", RULES, "-m", "0",
                           "-o", "golly.mc", str(path)], capture_output=True, text=True, check=True)
    assert not re.search("Fatal error|Warning", done.stdout)
    return Path("golly.mc").read_text()


def without_comments(path):
    text = life("convert", path, "-", "--output-format", "mc").stdout
    return [line for line in text.splitlines() if not line.startswith(("#C", "#N", "#O"))]


def assert_both_ways(original, *copies):
    """bgolly reads our copies as it reads the original, and we read its copy as we do that."""
    ours = without_comments(original)
    rule = ours[1].removeprefix("#R ")
    theirs = golly_macrocell(original, rule)
    for copy in copies:
        life("convert", original, copy)
        assert golly_macrocell(copy, rule) == theirs
    # bgolly respells some rules that we only pass on.
    assert without_comments("golly.mc")[2:] == ours[2:]


@pytest.mark.parametrize("name", [
    "Life/Breeders/breeder.lif", "HashLife/metapixel-galaxy.mc.gz",
    "Life/Bounded-Grids/Klein-bottle.rle"])
def test_golly_reads_what_we_write(name):
    path = PATTERNS / name
    assert_both_ways(path, "copy.mc", *(["copy.lif.gz"] if path.suffix == ".lif" else []))


@pytest.mark.parametrize("rule", [
    "b2-as12", "B2cekin3aijqr4-qjrtwz/S1e2k5-y6ci7c8", "B2/S34H", "B13/S012V", "W30", "W22",
    "MAPHmlphg", "MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPFgFoF2gXgH5oF4B+gH4A6A/4", "MAPHmlphg/3",
    "12/2-a/3", "/2/3H", "1/12/5V", "B013/S23", "B0123478/S01234678", "B02/S2H", "B01/S014V",
    "B2-a/S12:K30*,20", "B013/S23:T0,20", "B36/S23:K10*+10,10",
])
def test_other_families_match_and_so_do_their_names(rule):
    is_generations = re.search(r"/\d+[HV]?$", rule) and not rule.startswith("B")
    algorithm = "Generations" if is_generations else "QuickLife"
    Path("start.rle").write_text(f"x = 7, y = 3, rule = {rule}\no3b3o$3o2bo$bo!\n")
    life("run", "start.rle", "-g", 10, "-o", "middle.rle")
    life("run", "middle.rle", "-g", 11, "-o", "end.rle")
    ours = from_corner(rle_cells("end.rle"))
    assert ours == golly_cells("start.rle", 21, algorithm)
    assert ours == golly_cells("middle.rle", 21, algorithm)


@pytest.mark.parametrize("heading, copies", [
    ("#CXRLE Pos=-8,6\nx = 3, y = 3, rule = B36/S23", ["a.mc", "a.lif"]),
    ("#CXRLE Pos=62,-64\nx = 3, y = 3, rule = B2-a/S12", ["a.mc", "a.lif"]),
    ("#CXRLE Pos=-5,1\n#N tiny\n#O me\nx = 3, y = 3, rule = B2/S:T10,8", ["a.mc.gz", "a.lif"]),
    ("#CXRLE Pos=-900000000,70\nx = 3, y = 3, rule = /2/3", ["a.mc"]),
    ("#CXRLE Pos=-40,9\nx = 3, y = 3, rule = WireWorld", ["a.mc"]),
])
def test_rules_grids_and_positions_pass_both_ways(heading, copies):
    Path("in.rle").write_text(f"{heading}\nbo$2bo$3o!\n")
    assert_both_ways("in.rle", *copies)


def test_life_106_and_a_generation_reach_golly():
    life("run", "glider", "-g", 40, "-o", "a.lif", "--output-format", "life106")
    assert golly_corner("a.lif") == (10, 10)
    life("run", "glider", "-g", 40, "-o", "a.mc")
    subprocess.run(["bgolly", "-h", "-m", "4000000000000", "-o", "far.mc", "a.mc"],
                   capture_output=True, check=True)
    assert life("convert", "far.mc", "-").stdout.startswith(
        "#CXRLE Pos=1000000000000,1000000000000 Gen=4000000000000\n")


def test_a_hexagonal_map_with_two_states_is_in_the_order_of_generations():
    rule = "MAPW3nZk1Qx7pLc9RbT2hVeFA/2"
    Path("in.rle").write_text(f"x = 7, y = 3, rule = {rule}\no3b3o$3o2bo$bo!\n")
    life("run", "in.rle", "-g", 9, "-o", "end.rle")
    assert set(from_corner(rle_cells("end.rle"))) == set(golly_cells("in.rle", 9, "Generations"))


def test_golly_opens_a_macrocell_file_with_a_long_comment():
    comment = "x" + "é" * 6000 + "*" * 3000
    life("convert", "-", "a.mc", stdin=f"#C {comment}\nbo$2bo$3o!")
    lines = Path("a.mc").read_text().splitlines()
    assert "".join(line[3:] for line in lines if line.startswith("#C ")) == comment
    assert len(golly_cells("a.mc", 0, "HashLife")) == 5
