"""Interrupts, progress, and output that fails."""
import os
import resource
import signal
import stat
import subprocess
from pathlib import Path

import pytest
from harness import LIFE, PATIENCE, Terminal, life, report, rle_cells

# Under this rule a soup never settles, so no run of it can be skipped ahead.
SOUP = ["--grid", "300x200", "--edges", "wrap", "--random", "0.4", "--seed", "1",
        "--rule", "B34/S34"]
FOR_EVER = ["-g", "1e30"]


def start(*arguments, style="--json"):
    """Returns once the run has reported its first generation."""
    child = subprocess.Popen([LIFE, "run", *arguments, style], text=True,
                             stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert child.stdout.readline()
    return child


@pytest.mark.parametrize("number, status", [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupt_saves_a_whole_generation_beside_the_result(number, status):
    Path("out.rle").write_text("old")
    child = start(*SOUP, *FOR_EVER, "--every", "1e29", "-o", "out.rle")
    child.send_signal(number)
    output, errors = child.communicate(timeout=PATIENCE)
    assert (child.returncode, output) == (status, "")
    assert "out.partial.rle" in errors and Path("out.rle").read_text() == "old"
    reached = report("out.partial.rle", "-g", 0)["generation"]
    report(*SOUP, "-g", reached, "-o", "unbroken.rle")
    assert rle_cells("out.partial.rle") == rle_cells("unbroken.rle")


def test_a_second_interrupt_abandons_the_save():
    child = start("--grid", "16384x16384", "--random", "0.5", *FOR_EVER, "--every", "1e29",
                  "-o", "out.rle")
    child.send_signal(signal.SIGINT)
    assert "stopped at generation" in child.stderr.readline()
    child.send_signal(signal.SIGINT)
    child.communicate(timeout=PATIENCE)
    assert child.returncode == 130 and os.listdir() == []


def test_a_terminal_gets_a_progress_bar_and_ctrl_c():
    terminal = Terminal("run", *SOUP, "-g", "1e12")
    terminal.expect(r"Running \[[= ]+\] +\d+%, about .* left")
    terminal.type("\x03")
    terminal.expect("stopped at generation")
    assert terminal.finish() == 130 and "\x1b" not in terminal.seen


def test_an_interrupt_gets_through_when_the_reader_has_stopped_reading():
    child = start("--grid", "999x999", "--random", "0.5", *FOR_EVER, "--every", "1", "-o", "a.rle",
                  style="--print")
    child.terminate()
    assert child.wait(PATIENCE) == 143 and os.listdir() == ["a.partial.rle"]


def test_a_finished_run_is_saved_although_it_cannot_be_shown_as_asked():
    far_apart = "3o200000b3o200000$3o!"
    assert "too large" in life("run", far_apart, "-g", 2, "-o", "a.cells", status=2).stderr
    assert "too large" in life("run", far_apart, "-g", 2, "--print", "-o", "b.rle", status=2).stderr
    assert len(rle_cells("a.cells.rle")) == len(rle_cells("b.rle")) == 9


def test_a_stream_that_is_named_is_added_to_and_not_replaced():
    Path("log").write_text("old\n")
    with open("log", "a") as log:
        subprocess.run([LIFE, "convert", "block", "/dev/stderr"], stderr=log, check=True)
    assert Path("log").read_text().startswith("old\n#N Block")


def test_a_closed_pipe_ends_the_run_quietly():
    child = start(*SOUP, *FOR_EVER, "--every", "1")
    child.stdout.close()
    assert child.wait(PATIENCE) == -signal.SIGPIPE and child.stderr.read() == ""


def test_a_closed_pipe_loses_no_work():
    child = start("--grid", "900x900", "--random", "0.4", "-o", "out.rle", "--plot", "plot.svg",
                  style="--print")
    child.stdout.close()
    assert child.wait(PATIENCE) == -signal.SIGPIPE
    assert sorted(os.listdir()) == ["out.rle", "plot.svg"]

    child = start(*SOUP, *FOR_EVER, "--every", "1", "-o", "long.rle")
    child.stdout.close()
    child.stderr.close()
    assert child.wait(PATIENCE) == -signal.SIGPIPE and Path("long.partial.rle").exists()


def test_a_disk_that_is_already_full_is_found_before_the_run():
    done = life("run", *SOUP, *FOR_EVER, "-o", "out.rle", status=3,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert "cannot write out.rle" in done.stderr


@pytest.mark.parametrize("target", ["missing/out.rle", "folder.rle", "loop.rle"])
def test_an_unwritable_output_is_found_before_the_run(target):
    os.mkdir("folder.rle")
    os.symlink("loop.rle", "loop.rle")
    assert f"cannot write {target}" in life("run", *SOUP, *FOR_EVER, "-o", target, status=2).stderr


def test_a_failed_save_leaves_the_old_file():
    Path("out.rle").write_text("old")
    done = life("run", *SOUP, "-o", "out.rle", status=3,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
    assert "cannot write out.rle" in done.stderr
    assert os.listdir() == ["out.rle"] and Path("out.rle").read_text() == "old"


def test_a_full_disk_is_status_3():
    assert "No space" in life("run", "glider", "-o", "/dev/full", status=3).stderr
    with open("/dev/full", "w") as full:
        assert subprocess.run([LIFE, "run", "glider"], stdout=full).returncode == 3


def test_links_are_followed_and_permissions_kept():
    Path("real.rle").write_text("old")
    os.chmod("real.rle", 0o640)
    os.symlink("real.rle", "link.rle")
    life("run", "glider", "-o", "link.rle")
    assert Path("link.rle").is_symlink() and len(rle_cells("real.rle")) == 5
    assert stat.S_IMODE(os.stat("real.rle").st_mode) == 0o640


def test_a_named_pipe_is_written_directly():
    os.mkfifo("pipe")
    child = start("block", "-o", "pipe")
    assert Path("pipe").read_text().endswith("2o$2o!\n")
    assert child.wait(PATIENCE) == 0 and Path("pipe").is_fifo()
