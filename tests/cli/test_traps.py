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
    ("x = 3, y = 1\n3o2!", 3, "B3/S23"),
    ("#CXRLE Foo=bar Pos=1,2 Zoom\nx = 3, y = 1\n3o!", 3, "B3/S23"),
    ("x = 3, y = 3, h = 4, v = 2, rule = B36/S23\nbo$2bo$3o!", 5, "B36/S23"),
    ("x = 1, y = 1, rule = B36/S23:T10,8, h = 4, v = 2\no!", 1, "B36/S23:T10,8"),
    ("x = 1, y = 1, rule = B3/S23:T9,9\n#r 23/3\no!", 1, "B3/S23:T9,9"),
    *((f"x = 1, y = 1, rule = {given}\no!", 1, rule) for given, rule in [
        ("B36/S23:", "B36/S23"), ("B36/S23 (HighLife)", "B36/S23"), ("B36 S23", "B36/S23"),
        ("B3/S23 :T10, 8", "B3/S23:T10,8"), ("B3/S23:K10*+10,10", "B3/S23:K10*,10"),
        ("tlife", "B3/S2-i34q"), ("Maze", "B3/S12345"), ("2x2", "B36/S125"),
        ("DryLife", "B37/S23")]),
    ("#MCell 4.20\n#GAME Rules table\n#RULE 1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1\n#L 3A", 3, "B3/S23"),
    *((f"{opening}\n.OOO\n{closing}", 3, "B3/S23") for opening, closing in [
        ("[Code]", "[/Code]"), ("[CODE]", "[/code]"), ("See [Code]", "[/Code] above")]),
    ("P2\n1 2\n3 4\n", 2, "B3/S23"),
    *(("\ufeff#N \U0001f680\r\n3o!\r\n".encode(encoding), 3, "B3/S23")
      for encoding in ["utf-16-le", "utf-16-be"]),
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
    ("x = 1, y = 1, rule = B3/S23 4\no!", "unclear whether '4' is part of the rule"),
    ("#Life 1.05\n#R 23/3 6\n*", "unclear whether '6' is part of the rule"),
    ("x = 1, y = 1, rule = B3/S23\n#r B36/S23\no!", "two rules, B3/S23 and 'B36/S23'"),
    ("x = 1, y = 1, rule = B2-a2-c/S\no!", "what 2-a and 2-c mean together"),
    ("x = 1, y = 1, rule = HihgLife\no!", "did you mean HighLife"),
    *((text, "within a number; write numbers without commas, or give --input-format pairs")
      for text in ["1,000 2,000\n", '"1,500","2,500"\n', "1,000;2,000\n", "5 6\n1,500, 2,500\n"]),
    ("1 000;2 000\n", "this space may be within a number"),
    ("[[NaN,1],\n[0,1]]", "in:1:3:"),
    (b"P3\n# by GIMP\n2 1\n255\n0 0 0 255 255\n", "image is cut off"),
    (b"P4\n8 2\n\x81", "image is cut off"),
    (b"\x89PNG\r\n\x1a\n\0\0", "image"),
    ("x = 3, y = 1\n3o!".encode("utf-16-le"), "save it as UTF-8"),
    (b"\xff\xfeo\0\0\xd8!\0", "UTF-16 text, but is damaged"),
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


@pytest.mark.parametrize("text, cells", [
    ("10 21 32 43\n5 5 6 6\n", {(21, 10), (43, 32), (5, 5), (6, 6)}),
    ("1 2 3 4\n1 1 0 1\n", {(2, 1), (4, 3), (1, 1), (1, 0)}),
    ("1 2 3 4\n5 6 7 8\n0 0 1 1\n", {(2, 1), (4, 3), (6, 5), (8, 7), (0, 0), (1, 1)}),
    ("10,200,30,400\n", {(200, 10), (400, 30)}),
    ("0,1,2,3\n0,1,1,0\n1,0,0,0\n", {(1, 0), (2, 0), (0, 1)}),
    ("[[1,1],[0,1]]", {(0, 0), (1, 0), (1, 1)}),
    ("grid = [\n  [1, 1],\n  [0, 1],\n]\n", {(0, 0), (1, 0), (1, 1)}),
    *((json.dumps([[1, 1], [0, 1]], indent=indent), {(0, 0), (1, 0), (1, 1)})
      for indent in [2, "\t"]),
    (json.dumps([[0, 1, 0], [1, 0, 1]], indent=4), {(1, 0), (0, 1), (2, 1)}),
    ("[(1,1),(0,1)]", {(1, 1), (1, 0)}),
    ("[[10,11],[11,10]]", {(11, 10), (10, 11)}),
])
def test_pairs_and_boards_of_numbers_are_told_apart(text, cells):
    life("convert", file_of(text), "out.rle")
    assert set(rle_cells("out.rle")) == cells


@pytest.mark.parametrize("height, width", [(4, 6), (6, 4), (2, 4), (100, 110)])
@pytest.mark.parametrize("remarks", [
    "", "\n# a bar of three\n", "#\n# by me\n", "Boom!\n----\n3 gliders cost $5\n"])
def test_size_lines_say_where_a_board_ends_and_how_large_its_grid_is(height, width, remarks):
    rows = ["-XXX".ljust(width, "-") if y == 1 else "-" * width for y in range(height)]
    board = file_of("\n".join([str(height), str(width), *rows, remarks]))
    assert report(board, "-g", 0)["bounds"] == {"x": 1, "y": 1, "width": 3, "height": 1}
    found = report(board, "-g", 0, "--edges", "wrap")
    assert (found["population"], found["rule"]) == (3, f"B3/S23:T{width},{height}")
    assert (found["bounds"]["x"], found["bounds"]["y"]) == (1 - width // 2, 1 - height // 2)


def test_a_board_that_is_shorter_than_its_size_gives_no_grid():
    board = file_of("4\n6\n------\n-XXX--\n")
    assert "the board has 2 rows" in life("run", board).stderr
    assert "no size" in life("run", board, "--edges", "wrap", status=2).stderr


def test_cells_after_the_end_mark_get_a_note():
    notes = life("run", file_of("x = 3, y = 3\nbo$2bo!3o")).stderr
    assert "cells follow the '!', and rows are missing" in notes
    assert life("run", file_of("x = 3, y = 3\nbo$2bo$3o! Bob, 2006")).stderr == ""


@pytest.mark.parametrize("rule, family", [
    ("B4/S456L", "triangular"), ("/2/3LE", "triangular"), ("B4/S456L|B4/S4L", "triangular"),
    ("W31", "odd Wolfram"),
    ("2PCA4,0,2,4,3,8,10,6,14,1,9,5,7,12,11,13,15", "PCA"),
])
def test_a_family_that_cannot_run_is_named_and_its_files_convert(rule, family):
    text = f"x = 3, y = 1, rule = {rule}\n3o!\n"
    assert family in life("run", file_of(text), status=2).stderr
    assert life("convert", "in", "-").stdout == text


def test_a_name_in_brackets_is_one_name():
    for name in ["[a,b]", "[[a]]", "++"]:
        Path(name).write_text(".....\n.***.\n.....\n\n..*..\n..*..\n..*..\n")
        assert json.loads(life("check", name, "--json").stdout)["file"] == name
    assert "'[Life,Seeds]'" in life("sweep", "--grid", "8x8", "--rule", "[Life,Seeds]",
                                    status=2).stderr


def test_a_new_rule_or_grid_leaves_the_same_cells_alive():
    life("run", "glider", "-g", 3, "-o", "odd.rle")
    done = life("run", "odd.rle", "--rule", "B03/S23", "-g", 1, "--json", "-o", "b0.rle")
    found = json.loads(done.stdout)
    assert (found["population"], found["background_alive"]) == (17, True)
    assert "generation 3 is counted as generation 0" in done.stderr

    assert "the live background" in life("convert", "b0.rle", "b0.cells").stderr
    for change in [("--rule", "Life"), ("--grid", "30x30")]:
        assert "go on by one generation" in life("run", "b0.rle", *change, status=2).stderr
    assert report("b0.rle", "--rule", "B013/S23", "-g", 0)["background_alive"]

    life("run", "glider", "--rule", "B03/S23:T20,20", "-g", 1, "-o", "torus.rle")
    assert not report("torus.rle", "--grid", "infinite", "-g", 0)["background_alive"]
