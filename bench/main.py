"""Runs the benchmarks, and prints each result beside its target."""
import argparse
import itertools
import sys
from pathlib import Path

import analysis
import classroom
import cluster
import collection
import families
import growth
import module
import pictures
import rules
import window
from dense import DenseBench
from figures import figures_in
from page import PageBench
from plane import PlaneBench
from programs import Programs


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=10, help="tries of each figure (default 10)")
    parser.add_argument("--only", default="", metavar="TEXT",
                        help="only the rows whose heading or label holds TEXT")
    parser.add_argument("--copy-sh", type=Path, metavar="FILE",
                        help="copy.sh/life's life.js, to compare the page with")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")

    programs = Programs(options.build)
    dense = DenseBench(programs)
    plane = PlaneBench(programs)
    has_page = (options.build / "web/index.html").exists()
    page_rows = PageBench(programs, options.copy_sh).rows() if has_page else iter(())
    every_row = itertools.chain(dense.rows(), plane.rows(), rules.rows(programs, dense),
                                families.rows(programs), analysis.rows(programs, plane),
                                classroom.rows(programs),
                                window.rows(programs), page_rows, pictures.rows(programs),
                                module.rows(programs), cluster.rows(programs),
                                collection.rows(programs), growth.rows(programs))
    rows = [row for row in every_row
            if options.only.lower() in f"{row.section} {row.label}".lower()]
    if not rows:
        parser.error(f"no row holds '{options.only}'")

    # Each round tries every figure once, so that a noisy minute spoils one try of many figures
    # rather than every try of one. Rows can share a figure, which is then measured only once.
    figures = {id(figure): figure for row in rows for side in (row.ours, row.against)
               for figure in figures_in(side)}
    for done in range(options.rounds):
        print(f"round {done + 1} of {options.rounds}", file=sys.stderr)
        for figure in figures.values():
            figure.take()

    for section, members in itertools.groupby(rows, lambda row: row.section):
        print(f"\n{section}")
        for row in members:
            print(row.text())
    print(f"\nAll populations agree. Targets missed: {sum(not row.met for row in rows)}.")


if __name__ == "__main__":
    main()
