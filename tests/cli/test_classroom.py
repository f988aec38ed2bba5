"""The two console assignments, with answers piped in and typed at a terminal."""
import random
import re
import signal
import subprocess
from pathlib import Path

import pytest
from harness import LIFE, PATIENCE, ROOT, Terminal, life
from students import Program, cells_of, grid_of

BLINKER = [(4, 3), (4, 4), (4, 5)]


def ten(answers, *flags, status=0):
    return life("classroom", "ten", *flags, stdin=answers, status=status)


def lab(answers, *flags, status=0):
    return life("classroom", "lab", *flags, stdin=answers, status=status)


def ten_boards(output):
    rows = re.findall(r"^\d \| (.{19}) \|$", output, re.MULTILINE)
    return [[[int(cell == "#") for cell in row[::2]] for row in rows[top:top + 10]]
            for top in range(0, len(rows), 10)]


def lab_boards(output):
    return [[[int(cell == "*") for cell in row] for row in rows.split()]
            for rows in re.findall(r"Generation \d+\n((?:[-*]+\n)+)", output)]


def lab_start(answers):
    return [(r + 1, c + 1) for r, c in cells_of(lab_boards(lab(answers).stdout)[0])]


def test_ten_prints_the_board_of_the_handout():
    assert ten("3 4 4 2 4 4 5 3 5 4 -1 -1 0").stdout == """\
Time step 0
    0 1 2 3 4 5 6 7 8 9
  +---------------------+
0 |                     |
1 |                     |
2 |                     |
3 |         #           |
4 |     #   #           |
5 |       # #           |
6 |                     |
7 |                     |
8 |                     |
9 |                     |
  +---------------------+
"""


@pytest.mark.parametrize("name, populations, last", [
    ("glider", [5] * 15 + [4, 3, 4], [(7, 7), (7, 8), (8, 7), (8, 8)]),
    ("row", [5, 9, 8, 12, 12, 18, 12, 14, 18, 12, 14, 18], None),
    ("smallex", [7, 8, 10, 14, 12, 22, 16, 30, 18, 20, 12, 6, 4], [(4, 5), (5, 4), (5, 6), (6, 5)]),
])
def test_the_examples_of_ten_give_the_known_answers(name, populations, last):
    output = ten("", "--example", name).stdout
    assert output == ten((ROOT / "patterns/classroom" / name).read_text()).stdout
    boards = [cells_of(board) for board in ten_boards(output)]
    assert [len(board) for board in boards[:len(populations)]] == populations
    assert boards[-1] == (last or boards[-4])


@pytest.mark.parametrize("answers", [
    "4 3 4 4 4 5 -1 -1 2", "4\n3\n4\n4\n4\n5\n-1\n2\n", "(4,3) (4, 4)\n4, 5\n(-1,5) 2",
    "\ufeff4 3\r\n4 4\r\n\r\n4 5\r\n5 -1\r\n2\r\n", "4 3\r4 4\r4 5\r4 5\r-7\r2",
])
def test_ten_takes_pairs_in_every_form(answers):
    boards = ten_boards(ten(answers).stdout)
    assert len(boards) == 3 and cells_of(boards[0]) == BLINKER


def test_ten_says_what_it_leaves_out_and_asks_again():
    done = ten("0 5\n4 3\n3 12\nhelp\n2 x\nx 2\n4 4 1 99999999999999999999\noops 4 5\n-1 -1\n"
               "many -3 2.5 99999999999 1")
    assert [cells_of(board) for board in ten_boards(done.stdout)] == [BLINKER,
                                                                      [(3, 4), (4, 4), (5, 4)]]
    for message in ["(0, 5) is on the outer ring", "(3, 12) is outside", "'help' is not", "'-3'"]:
        assert message in done.stderr


@pytest.mark.parametrize("program, answers", [
    (ten, ""), (ten, "3 4 5"), (ten, "3 4 -1 -1"), (ten, "-1 -1 x"),
    (lab, ""), (lab, "6 n"), (lab, "6\nn\nmissing\n"), (lab, "6 y 3 n"), (lab, "6\nn\n\n3"),
])
def test_input_that_ends_early_is_status_2(program, answers):
    done = program(answers, status=2)
    assert "input ended" in done.stderr and done.stdout == ""


def test_lab_prints_that_many_boards_from_generation_1():
    assert lab("6\nn\nblinker\n2\nn\n").stdout == (
        "Generation 1\n------\n------\n-***--\n------\n------\n------\n"
        "Generation 2\n------\n--*---\n--*---\n--*---\n------\n------\n")
    assert lab("6 n blinker\n0 n").stdout == ""


def test_lab_has_dead_edges_and_a_seed_repeats_it():
    first = lab("9 Yes 12 No 0.4")
    boards = lab_boards(first.stdout)
    assert boards == Program("dead").run(boards[0], len(boards)) and len(boards) > 1
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert lab("9 y 12 y 0.4", "--seed", seed).stdout == first.stdout
    assert lab_boards(lab("100 y 1 n 1").stdout) == [[[1] * 100] * 100]


def test_lab_stops_when_the_population_dies_out():
    output = lab("6 n\n\n50 n 1 1\n").stdout
    assert len(lab_boards(output)) == 2 and output.endswith("died out.\n")


@pytest.mark.parametrize("end", ["", "\n\n2 2\n", "\n0 0\n2 2\n", " 3 -1 2 2", "\n-1\n2 2\n"])
def test_typed_cells_end_in_every_way(end):
    assert lab_start("6\nn\n\n1\nn\n4 3\n7 1\n(4,4) 4 5" + end) == BLINKER


def test_lab_finds_its_examples_unless_a_file_has_the_name():
    for name, population in [("blinker", 3), ("toad.txt", 6), ("glider", 5)]:
        assert len(lab_start(f"6\nn\n{name}\n1\nn\n")) == population
    boards = lab_boards(lab("17\nn\npulsar\n4\nn\n").stdout)
    rows = [r + 1 for r, _ in cells_of(boards[0])]
    assert (len(rows), min(rows), max(rows), boards[3]) == (48, 3, 15, boards[0])
    for name in ("glider", "my cells.txt"):
        Path(name).write_bytes(b"\xef\xbb\xbf4 3\r\n4 4\r\n4 5\r\n0 0\r\n")
        assert lab_start(f"6\nn\n{name}\n1\nn\n") == BLINKER


def test_lab_asks_again_after_each_wrong_answer():
    Path("big.txt").write_text("1 1\n2 9\n12 3\n")
    Path("zero.txt").write_text("1 1\n0 2\n3 3\n4 4\n")
    done = lab("5 101 six 6\nmaybe n\nmissing\n.\n/dev/zero\nbig.txt\nzero.txt\ntoad\n-1 1\n? n")
    assert len(lab_boards(done.stdout)) == 1
    for message in ["'101' is not", "'maybe' is not", "cannot read missing", "zero.txt:2:1: row 0",
                    "big.txt:2:1: column 9 is outside", "smallest size that would do is 12"]:
        assert message in done.stderr
    assert "probability" in lab("6 y 1 n 1.5 nan 0").stderr


@pytest.mark.parametrize("name", ["ten", "lab"])
def test_no_answers_crash_or_loop(name):
    words = ["-1", "0", "3", "7", "y", "n", "0.5", "(", ",", "\n", "\n", "glider", "\0", "9" * 30]
    for seed in range(60):
        answers = " ".join(random.Random(seed).choices(words, k=40))
        done = subprocess.run([LIFE, "classroom", name], input=answers.encode(),
                              capture_output=True, timeout=PATIENCE)
        assert done.returncode in (0, 2), answers
    for endless in ("yes what", "cat /dev/zero"):
        assert subprocess.run(f"{endless} | '{LIFE}' classroom {name}", shell=True,
                              stderr=subprocess.DEVNULL, timeout=PATIENCE).returncode == 2


def converse(terminal, *turns):
    for prompt, answer in turns:
        terminal.expect(prompt)
        terminal.type(answer + "\n")


def test_ten_at_a_terminal():
    terminal = Terminal("classroom", "ten")
    converse(terminal, ("Row and column: ", "4 3 4 4"), ("Row and column: ", "9 9"),
             ("outer ring.*\nRow and column: ", "4"), ("column for row 4: ", "5"),
             ("Row and column: ", "-1"), ("time steps: ", "two"), ("time steps: ", "2"))
    assert terminal.finish() == 0
    assert ten_boards(terminal.seen) == Program("ring").run(grid_of(BLINKER, 10, 10), 3)


def test_lab_at_a_terminal_waits_for_enter_until_input_ends():
    terminal = Terminal("classroom", "lab")
    converse(terminal, ("Size", "6"), ("random", "n"), ("type them: ", ""), ("generations", "4"),
             ("Pause", "y"), ("Row and column: ", "4 3 4 4 4 5"), ("Row and column: ", ""))
    for shown, key in [(1, "\n"), (2, "\x04")]:
        terminal.expect("Press Enter")
        assert len(lab_boards(terminal.seen)) == shown
        terminal.type(key)
    assert terminal.finish() == 0 and len(lab_boards(terminal.seen)) == 4


@pytest.mark.parametrize("key, status", [("\x03", -signal.SIGINT), ("\x04", 2)])
def test_ctrl_c_and_ctrl_d_end_the_questions(key, status):
    terminal = Terminal("classroom", "lab")
    terminal.expect("Size")
    terminal.type(key)
    assert terminal.finish() == status
