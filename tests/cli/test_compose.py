"""`life compose`."""
import pytest
from harness import life, report, rle_cells


def cells_of(*arguments):
    life("compose", *arguments, "-o", "out.rle")
    return set(rle_cells("out.rle"))


def test_a_part_is_run_then_turned_then_moved():
    glider = cells_of("glider")
    assert cells_of("glider", "glider@20,-3,flip_x,+4") == glider | {
        (20 - (x + 1), y + 1 - 3) for x, y in glider}


def test_cropping():
    assert cells_of("block", "block@5,0", "--crop", "1,0,5x1") == {(1, 0), (5, 0)}


def test_parts_that_overlap_or_touch_get_a_note():
    assert "overlap" in life("compose", "block", "block@1,1").stderr
    assert "touch" in life("compose", "block", "block@2,2").stderr
    assert life("compose", "block", "block@3,3").stderr == ""


def test_the_result_has_no_parts_name():
    assert "#N" not in life("compose", "glider", "block@9,9").stdout


def test_a_parts_credit_is_kept():
    assert life("compose", "block", "lexicon:beacon@9,9").stdout.count("Life Lexicon") == 1


def test_a_trail_does_not_erase_live_cells():
    life("compose", "block", "glider@+8", "--rule", "LifeHistory", "-o", "out.rle")
    assert report("out.rle", "-g", 0)["population"] == 9


def test_parts_wrap_round_a_torus():
    life("compose", "block@9,9", "--grid", "10x10", "--edges", "wrap", "-o", "out.rle")
    assert report("out.rle", "-g", 5)["population"] == 4


@pytest.mark.parametrize("parts, cause", [
    ([], "give the patterns"), (["block@1"], "block@1"), (["block@1,2,spin"], "spin"),
    (["block", "wireworld-clock@9,9"], "rule"), (["block@50,0", "--grid", "9x9"], "grid")])
def test_refusals_name_their_cause(parts, cause):
    assert cause in life("compose", *parts, status=2).stderr
