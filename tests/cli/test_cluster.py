"""`life-cluster` under a real mpirun, against `life`."""
import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
from desktop import eventually
from harness import LIFE, PATIENCE, ROOT, life, report

CLUSTER = str(Path(LIFE).with_name("life-cluster"))
SOUP = ["--random", 0.4, "--seed", 1]
TORUS = ["--grid", "301x203", "--edges", "wrap", *SOUP]


def command(ranks, *arguments):
    as_root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
    # With only shared memory to try, Open MPI starts in a third of the time.
    return [os.environ["MPIRUN"], *as_root, "--oversubscribe", "--mca", "pml", "ob1", "--mca",
            "btl", "^openib,ofi,uct", "-n", str(ranks), CLUSTER, *map(str, arguments)]


def cluster(ranks, *arguments, status=0, stdin=""):
    done = subprocess.run(command(ranks, *arguments), input=stdin, capture_output=True, text=True,
                          timeout=PATIENCE)
    assert done.returncode == status, done.stderr
    return done


def assert_same_files(ranks, arguments, name="out.rle"):
    theirs = life(*arguments, "-o", f"life-{name}").stdout
    ours = cluster(ranks, *arguments, "-o", name).stdout
    assert Path(name).read_bytes() == Path(f"life-{name}").read_bytes()
    return ours, theirs


@pytest.mark.parametrize("ranks, flags", [
    (1, "--grid 301x203 --edges wrap"),
    (2, "--grid 301x203 --edges wrap --rule B2-a/S12"),
    (3, "--grid 301x203 --edges dead --rule 345/2/4"),
    (4, "--grid 301x203 --edges ring --rule B013/S24"),
    (4, "--grid 70x3 --edges wrap"),
    (4, "--grid 1x7 --edges dead --rule B1/S"),
    (2, "--grid 130x4099 --edges wrap --threads 1"),
    (3, "--grid 20000x1601 --edges dead --threads 3"),
    (3, "--grid 700x1601 --edges wrap --simd scalar --threads 2"),
])
def test_the_cells_are_those_of_life(ranks, flags):
    arguments = ["run", *flags.split(), *SOUP, "-g", 101, "--every", 37, "--csv"]
    ours, theirs = assert_same_files(ranks, arguments, "out.bits")
    assert ours == theirs


@pytest.mark.parametrize("name", ["out.rle", "out.mc", "out.lif", "out.bits.gz", "out.cells"])
def test_every_format_is_written_and_read_as_by_life(name):
    assert_same_files(3, ["run", *TORUS, "-g", 5], name)
    assert_same_files(4, ["run", name, "--grid", "310x210", "-g", 5], "again.rle")


def test_a_large_result_is_written_in_pieces():
    assert_same_files(3, ["run", "--grid", "9000x2100", "--random", 0.001, "--seed", 1, "-g", 0],
                      "out.lif")


def test_boards_and_patterns_that_are_no_files():
    flags = ["--grid", "9x7", "--edges", "wrap", "-g", 12, "--every", 6, "--print", "--numbers"]
    expected = life("run", "glider", *flags).stdout
    assert cluster(3, "run", "glider", *flags).stdout == expected
    assert cluster(2, "run", "-", *flags, stdin="bo$2bo$3o!").stdout == expected


@pytest.mark.parametrize("start", [
    ["glider", "--grid", "8x6", "--edges", "wrap", "--every", 50],
    ["diehard", "--grid", "60x60"],
    ["--grid", "30x31", *SOUP],
    ["--grid", "30x31", *SOUP, "--max-generations", 20],
])
def test_until_a_repeat(start):
    ours, theirs = assert_same_files(3, ["run", *start, "--until-repeat", "--csv"])
    assert ours == theirs


def test_ranks_share_the_cores():
    flags = ["--grid", "4096x4096", *SOUP, "-g", 1]
    cores = report(*flags, "--engine", "dense")["threads"]
    for ranks in [1, 2, 4]:
        threads = json.loads(cluster(ranks, "run", *flags, "--json").stdout)["threads"]
        assert cores // 2 < threads <= max(len(os.sched_getaffinity(0)), ranks)


def test_a_census_and_a_sweep_are_those_of_life():
    assert_same_files(3, ["census", "--soups", 777, "--root", "r", "--symmetry", "C2_1"], "log")
    ours, theirs = assert_same_files(4, [
        "sweep", "--grid", "9x9,14x8", "--random", "0.2,0.5", "--rule", "Life", "--rule", "/2/3",
        "--trials", 150, "--seed", 1, "--max-generations", 99], "runs.csv")
    assert ours == theirs


class Job:
    def __init__(self, ranks, *arguments):
        self.process = subprocess.Popen(command(ranks, *arguments), stdin=subprocess.DEVNULL,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def signal_last_rank(self, how):
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        os.kill(max(int(pid) for task in tasks for pid in (task / "children").read_text().split()),
                how)
        return self.process.wait(PATIENCE)


def generation_of(path):
    return report(path, "-g", 0)["generation"] if Path(path).exists() else 0


@pytest.mark.parametrize("name, how", [("kept.bits", signal.SIGKILL), ("kept.rle", signal.SIGTERM)])
def test_a_checkpoint_survives_and_goes_on_with_other_ranks(name, how):
    with Job(3, "run", *TORUS, "-g", "1e15", "--checkpoint", name, "--checkpoint-every",
             0.01) as job:
        eventually(lambda: generation_of(name) > 0)
        assert job.signal_last_rank(how) == 128 + how
    goal = generation_of(name) + 50
    cluster(2, "run", *TORUS, "-g", goal, "--checkpoint", name, "--resume")
    life("run", *TORUS, "-g", goal, "-o", f"whole-{name}")
    assert Path(name).read_bytes() == Path(f"whole-{name}").read_bytes()
    assert not list(Path().glob(".life-*"))


def test_a_killed_sweep_resumes():
    sweep = ["sweep", "--grid", "12x12", "--seed", 1]
    path = Path("runs.csv")
    with Job(3, *sweep, "--trials", "1e9", "-o", path) as job:
        eventually(lambda: path.exists() and path.stat().st_size > 999)
        assert job.signal_last_rank(signal.SIGKILL) != 0
    trials = len(path.read_text().splitlines()) + 300
    cluster(2, *sweep, "--trials", trials, "-o", path, "--resume")
    life(*sweep, "--trials", trials, "-o", "whole.csv")
    assert path.read_bytes() == Path("whole.csv").read_bytes()


def test_a_census_resumes():
    life("census", "--soups", 21, "--root", "r", "-o", "log")
    cluster(4, "census", "--soups", 300, "-o", "log", "--resume")
    assert Path("log").read_text() == life("census", "--soups", 300, "--root", "r", "-o",
                                           "-").stdout


def test_slurm_tasks_that_are_not_one_job_are_refused():
    def run_as_one_of(tasks):
        return subprocess.run([CLUSTER, "run", *map(str, TORUS), "-o", "out.bits"], text=True,
                              capture_output=True, timeout=PATIENCE,
                              env={**os.environ, "SLURM_STEP_NUM_TASKS": str(tasks)})

    refused = run_as_one_of(16)
    assert refused.returncode == 2 and "srun --mpi=pmix" in refused.stderr
    assert not Path("out.bits").exists()
    assert run_as_one_of(1).returncode == 0


def test_the_manuals_slurm_script_starts_one_job_with_all_the_memory():
    script = (ROOT / "docs/cluster.md").read_text()
    assert re.search(r"^srun .*--mpi=pmix", script, re.M)
    assert re.search(r"^#SBATCH .*--mem=0", script, re.M)


@pytest.mark.parametrize("arguments, status, cause", [
    ("run glider --bogus", 2, "not a flag"),
    ("run glider", 2, "finite grid"),
    ("run glider --rule B3/S23:K9*,9", 2, "dead or wrapped"),
    ("run glider --grid 9x9 --engine hash", 2, "dense"),
    ("run pulsar --grid 9x9", 2, "does not fit"),
    ("run glider --grid 9x9 -o nowhere/out.rle", 2, "cannot write"),
    ("run --grid 99999x99999 --random 0.5 --memory 100M", 3, "--memory"),
    ("run damaged.bits", 2, "row 202 is damaged.*rank 2"),
    ("census --rule B03/S2", 2, "without B0"),
])
def test_a_failure_anywhere_is_told_once(arguments, status, cause):
    life("run", *TORUS, "-g", 0, "-o", "whole.bits")
    damaged = bytearray(Path("whole.bits").read_bytes())
    damaged[-20] ^= 1
    Path("damaged.bits").write_bytes(damaged)
    assert len(re.findall(cause, cluster(3, *arguments.split(), status=status).stderr)) == 1


def test_a_note_on_how_a_file_was_read_names_the_flag_that_reads_it_otherwise():
    Path("cells.txt").write_text("1 2\n3 4\n")
    arguments = ["run", "cells.txt", "--grid", "9x9", "-g", 0]
    note = life(*arguments).stderr
    assert "--input-format life106" in note and note in cluster(2, *arguments).stderr
