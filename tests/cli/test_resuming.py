"""A job that is stopped and resumed ends with the files of one that was not."""
import os
import random
import signal
import subprocess
import time
from pathlib import Path

import pytest
from desktop import eventually
from harness import PATIENCE, life, report, rle_cells
from jobs import FOR_EVER, SOUP, files_in, launched, resume_command, running

SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGXCPU, signal.SIGUSR1,
           signal.SIGUSR2, signal.SIGKILL]
RUN = ["run", *SOUP, "-g", 60_000, "-o", "out.pairs", "--base", 1, "--plot", "plot.svg"]
JOBS = {
    "run": [*RUN, "--checkpoint", "c.rle", "--checkpoint-every", 0.01, "--resume"],
    "run until a repeat": ["run", "--grid", "400x400", "--edges", "wrap", "--random", 0.4, "--seed",
                           1, "--until-repeat", "-o", "out.rle", "--checkpoint", "c.bits",
                           "--checkpoint-every", 0.01, "--resume"],
    "census": ["census", "--soups", 1200, "--root", "r", "-o", "log", "--resume"],
    "sweep": ["sweep", "--grid", "16x16,20x20", "--edges", "wrap", "--random", "0.2:0.5:0.1",
              "--trials", 3000, "--seed", 1, "-o", "runs.csv", "--plot", "plot.svg", "--resume"],
}


def run_whole(command):
    """Returns the files that the command leaves, and the seconds that it takes."""
    os.mkdir("whole")
    began = time.monotonic()
    life(*command, cwd="whole")
    return files_in("whole"), time.monotonic() - began


def signal_after(seconds, number, command, folder):
    with launched(*command, cwd=folder) as child:
        try:
            child.wait(seconds)
        except subprocess.TimeoutExpired:
            child.send_signal(number)
        errors = child.communicate(timeout=PATIENCE)[1]
    assert child.returncode in (0, -number), errors
    return errors


@pytest.mark.parametrize("job", JOBS)
def test_signals_at_random_moments_change_no_file(job):
    expected, seconds = run_whole(JOBS[job])
    moments = random.Random(os.environ.get("LIFE_SEED", job))
    stops = 0
    for number in SIGNALS:
        os.mkdir(number.name)
        for _ in range(3):
            errors = signal_after(moments.uniform(0, 0.5 * seconds), number, JOBS[job], number.name)
            stops += "stopped" in errors
        life(*JOBS[job], cwd=number.name)
        assert files_in(number.name) == expected, number.name
    assert stops > 0


@pytest.mark.parametrize("flags", [[], ["--checkpoint", "c.rle"]])
def test_the_printed_command_gives_the_files_of_the_first(flags):
    command = [*RUN, *flags, "--memory", "99M", "--every", 59_999, "--json"]
    expected, _ = run_whole(command)
    with launched(*command) as child:
        child.stdout.readline()
        child.terminate()
        again = resume_command(child.communicate(timeout=PATIENCE)[1])
    assert "99M" in again
    life(*again)
    assert files_in().items() >= expected.items()


@pytest.mark.parametrize("command", [
    ["census", "--soups", 3000, "-o", "file"],
    ["sweep", "--grid", "24x24", "--trials", 30_000, "-o", "file"],
    ["run", "--grid", "300x200", "--rule", "B34/S34", "--random", 0.4, "-g", 200_000,
     "--output-format", "rle", "-o", "file"]])
def test_the_printed_command_has_the_seed_that_was_drawn(command):
    with launched(*command) as child:
        eventually(lambda: int(Path(f"/proc/{child.pid}/stat").read_text().split()[13]) > 5)
        child.terminate()
        again = resume_command(child.communicate(timeout=PATIENCE)[1])
    life(*again)
    flag = "--root" if command[0] == "census" else "--seed"
    expected, _ = run_whole([*command, flag, again[again.index(flag) + 1]])
    assert Path("file").read_bytes() == expected["file"]


def test_a_partial_file_keeps_all_of_a_run_and_replaces_no_other():
    for _ in range(2):
        with running(*SOUP, *FOR_EVER, "-o", "r.cells") as child:
            child.send_signal(signal.SIGINT)
            child.wait(PATIENCE)
    assert sorted(os.listdir()) == ["r.partial-2.rle", "r.partial.rle"]
    assert report("r.partial.rle", "-g", 0)["rule"] == "B34/S34:T300,200"


def test_a_checkpoint_is_replaced_only_by_a_run_that_starts_from_it():
    acorn = ["acorn", "--checkpoint", "c.rle"]
    assert life("run", *acorn, "-g", 50).stderr == ""
    refusal = life("run", *acorn, status=2).stderr
    assert "--resume" in refusal and "--overwrite" in refusal
    assert report("c.rle", "-g", 5, "--checkpoint", "c.rle")["generation"] == 55
    assert report(*acorn, "-g", 70, "--resume")["generation"] == 70
    assert report(*acorn, "-g", 70, "--resume", "-o", "resumed.rle")["generation"] == 70
    assert report(*acorn, "-g", 4, "--overwrite")["generation"] == 4
    report("acorn", "-g", 70, "-o", "unbroken.rle")
    assert Path("resumed.rle").read_text() == Path("unbroken.rle").read_text()


@pytest.mark.parametrize("first, again, cause", [
    (["acorn"], ["glider"], "another start"),
    (["acorn"], ["acorn", "--rule", "HighLife"], "has the rule B3/S23"),
    (["acorn"], ["acorn", "--grid", "99x99"], "is on the infinite plane"),
    (["acorn"], ["acorn", "-g", 10], "already at generation 100"),
    (SOUP, [*SOUP[:7], 2, *SOUP[8:]], "another start"),
])
def test_the_checkpoint_of_another_run_is_not_resumed(first, again, cause):
    life("run", *first, "--checkpoint", "c.rle")
    before = files_in()
    assert cause in life("run", *again, "--checkpoint", "c.rle", "--resume", status=2).stderr
    assert files_in() == before


@pytest.mark.parametrize("first, again", [
    ("acorn -g 100 -o c.rle", "r-pentomino"),
    ("gosper-gun -g 0 -o c.rle", "glider"),
    ("acorn -g 100 -o c.rle.mc", "glider"),
    ("- --checkpoint c.rle", "r-pentomino"),
    ("p.pairs --grid 9x9 --checkpoint c.rle", "p.pairs --grid 9x9 --base 1"),
    ("p.pairs --checkpoint c.rle", "p.pairs --input-format life106"),
])
def test_a_file_that_is_not_of_this_run_is_not_resumed(first, again):
    Path("p.pairs").write_text("1 1\n1 2\n1 3\n")
    life("run", *first.split(), stdin="3o!")
    before = files_in()
    assert "another start" in life("run", *again.split(), "-g", 200, "--checkpoint", "c.rle",
                                   "--resume", status=2).stderr
    assert files_in() == before


def test_a_piped_start_is_resumed_only_from_the_same_text():
    command = ["run", "-", "--checkpoint", "c.rle", "--resume"]
    life(*command, stdin="3o!")
    assert "going on from generation 100" in life(*command, "-g", 101, stdin="3o!").stderr
    assert "another start" in life(*command, "-g", 102, stdin="4o!", status=2).stderr


def test_a_search_that_looks_from_the_start_again_leaves_its_checkpoint_ahead():
    life("run", *SOUP, "-g", 200_000, "--checkpoint", "c.rle")
    with launched("run", *SOUP, "--until-repeat", "--max-generations", 200_001, "--checkpoint",
                  "c.rle", "--checkpoint-every", 0.001, "--resume") as child:
        while "looks from the start" not in (line := child.stderr.readline()):
            assert line
        child.terminate()
        child.wait(PATIENCE)
    assert report("c.rle", "-g", 0)["generation"] >= 200_000


def test_saved_checkpoints_depend_on_these_words():
    life("run", "bo$2bo$3o!", "--checkpoint", "a.rle")
    life("run", "--random", 0.5, "--soup-size", "9x8", "--checkpoint", "b.rle")
    label = "#C Lifeform: a checkpoint of a run from"
    assert f"{label} the pattern with checksum 0ead60c2, as rle\n" in Path("a.rle").read_text()
    assert f"{label} a soup of 9x8\n" in Path("b.rle").read_text()


def test_a_checkpoint_with_no_record_of_its_start_is_resumed():
    life("run", "acorn", "-g", 50, "-o", "c.rle")
    life("run", "acorn", "-g", 70, "--checkpoint", "c.rle", "--resume")
    life("run", "acorn", "-g", 70, "-o", "unbroken.rle")
    assert rle_cells("c.rle") == rle_cells("unbroken.rle")


@pytest.mark.parametrize("command", [
    "census --soups 60 -o typo.rle", "sweep --grid 8x8 --seed 1 -o typo.rle",
    "run glider --checkpoint typo.rle"])
def test_resuming_a_file_that_is_not_there_says_so(command):
    notes = life(*command.split(), "--resume").stderr
    assert "typo.rle does not exist, so this starts from the beginning" in notes
