"""Kinds of input that have tripped other Life programs, and the right result of each."""
import gzip
import json
from pathlib import Path

import pytest
from harness import life, report, rle_cells


def file_of(content):
    Path("in").write_bytes(content if isinstance(content, bytes) else content.encode())
    return "in"


@pytest.mark.parametrize("text, population, rule", [
    ("x = 12, y = 1\n1\n2o!", 12, "B3/S23"),
    ("\ufeff\n  x = 3, y = 3, rule = B36/S23\n  bo$2bo$\n  3o!", 5, "B36/S23"),
    ("x = 1, y = 1\n5o$5o!", 10, "B3/S23"),
    ("2o$2o!", 4, "B3/S23"),
    ("x = 3, y = 1\noxy!", 3, "B3/S23"),
    ("x = 3, y = 3\nbo$2bo$3o", 5, "B3/S23"),
    ("3o4294967293b3o!", 6, "B3/S23"),
    ("x = 1, y = 1, rule = b2-as12\no!", 1, "B2-a/S12"),
    *((f"x = 1, y = 1, rule = {rule}\no!", 1, "B3/S23")
      for rule in ["B33/S23", "23/3", "B3 / S23", "Life"]),
    ("x = 1, y = 1, rule = HighLife\no!", 1, "B36/S23"),
    ("xq4_153\n", 5, "B3/S23"),
])
def test_these_are_read(text, population, rule):
    result = report(file_of(text), "-g", 0)
    assert (result["population"], result["rule"]) == (population, rule)


@pytest.mark.parametrize("content, cause", [
    ("x = 3, y = 1\no?o!", "in:2:2:"),
    ("x = 3, y = 3\nbo$2b", "cut off"),
    (gzip.compress(b"bo$2bo$3o!")[:15], "cut off"),
    ("<html><body>404 Not Found</body></html>", "web page"),
    ("hello world", "ordinary text"),
    (b"PK\x03\x04rest", "zip"),
    ("", "empty file"),
    ("x = 6, y = 1, rule = B3/S23:T4,4\n6o!", "--grid 6x6"),
    ("x = 1, y = 1, rule = B9/S23\no!", "8 neighbours"),
    ("x = 1, y = 1, rule = B3/S23-\no!", "is not a rule"),
    ("hello \x1b[2J", "\\x1b[2J"),
])
def test_these_are_refused_with_the_cause(content, cause):
    assert cause in life("run", file_of(content), status=2).stderr


def test_a_position_survives_saving():
    life("convert", file_of("#Life 1.06\n10 -7\n11 -7\n12 -7"), "saved.rle")
    life("run", "saved.rle", "-g", 1, "-o", "next.rle")
    assert set(rle_cells("next.rle")) == {(11, -8), (11, -7), (11, -6)}


def test_the_three_meanings_of_an_edge():
    def after_a_step(edges, status=0):
        return life("run", file_of("0 1\n0 2\n0 3\n"), "--grid", "5x4", "--edges", edges, "-g", 1,
                    "-o", "-", "--output-format", "pairs", status=status)
    assert after_a_step("dead").stdout == "0 2\n1 2\n"
    assert after_a_step("wrap").stdout == "0 2\n1 2\n3 2\n"
    assert "ring" in after_a_step("ring", status=2).stderr


def test_equal_populations_are_no_period():
    assert report("2bo$obo$bobo$bo!", "--until-repeat")["period"] == 2


def test_the_report_says_when_the_background_is_alive():
    run = ["run", "xq4_153", "--rule", "B013/S23", "-g", 2, "--every", 1]
    lines = life(*run, "--json").stdout.splitlines()
    assert [json.loads(line)["background_alive"] for line in lines] == [False, True, False]
    assert [row.split(",")[-1] for row in life(*run, "--csv").stdout.split()] == [
        "background_alive", "false", "true", "false"]
    assert life(*run).stdout.count("the background is alive") == 1


def test_comments_reach_standard_output_without_their_control_codes():
    text = life("convert", file_of("#N a\x1b[31m\n#C b\x07 \u009b é\no!"), "-").stdout
    assert all(character.isprintable() for character in text.replace("\n", ""))
    assert "#N a\\x1b[31m" in text and "é" in text
