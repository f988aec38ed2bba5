"""Small Life programs such as students write: with one mistake or none, in many print styles."""
import random
from dataclasses import dataclass, replace

NO_LINE_END = "\0"
NEIGHBOURS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]


@dataclass(frozen=True)
class Program:
    edges: str = "dead"
    birth: tuple = (3,)
    survival: tuple = (2, 3)
    neighbours: tuple = tuple(NEIGHBOURS)
    in_place: bool = False
    steps_per_board: int = 1

    def count(self, grid, row, column):
        rows, columns = len(grid), len(grid[0])
        places = [(row + dr, column + dc) for dr, dc in self.neighbours]
        if self.edges == "wrap":
            places = [(r % rows, c % columns) for r, c in places]
        return sum(grid[r][c] for r, c in places if 0 <= r < rows and 0 <= c < columns)

    def step(self, grid):
        new = [list(row) for row in grid]
        margin = 1 if self.edges == "ring" else 0
        for r in range(margin, len(grid) - margin):
            for c in range(margin, len(grid[0]) - margin):
                count = self.count(new if self.in_place else grid, r, c)
                new[r][c] = int(count in (self.survival if grid[r][c] else self.birth))
        return new

    def run(self, grid, count):
        boards = [grid]
        while len(boards) < count:
            for _ in range(self.steps_per_board):
                grid = self.step(grid)
            boards.append(grid)
        return boards

    def making(self, mistake):
        return replace(self, **MISTAKES[mistake])


MISTAKES = {
    "in_place_update": {"in_place": True},
    "counts_itself": {"neighbours": (*NEIGHBOURS, (0, 0))},
    "missing_neighbour": {"neighbours": tuple(NEIGHBOURS[:5] + NEIGHBOURS[6:])},
    "skipped_generation": {"steps_per_board": 2},
    "repeated_board": {"steps_per_board": 0},
    "other_rule": {"birth": (3, 6)},
}


def soup(rows, columns, seed=1, margin=0):
    draw = random.Random(seed).random
    return [[int(draw() < 0.45 and margin <= r < rows - margin and margin <= c < columns - margin)
             for c in range(columns)] for r in range(rows)]


def grid_of(cells, rows, columns):
    return [[int((r, c) in cells) for c in range(columns)] for r in range(rows)]


def cells_of(grid):
    return [(r, c) for r, row in enumerate(grid) for c, alive in enumerate(row) if alive]


@dataclass(frozen=True)
class Style:
    symbols: tuple = ("*", "-")
    gap: str = ""
    row: str = "{cells}"  # may also use {r}, the row's number
    above: tuple = ("Generation {n}",)  # may also use {ruler} and {rule}
    below: tuple = ()
    base: int = 0
    trimmed: bool = False
    line_end: str = "\n"
    prompt: str = "Enter the number of steps: 5\n"

    def show(self, boards):
        lines = []
        for n, grid in enumerate(boards, self.base):
            columns = range(self.base, len(grid[0]) + self.base)
            ruler = self.gap.join(str(c % 10) for c in columns)
            parts = {"n": n, "ruler": ruler, "rule": "-" * len(ruler), "solid": "#" * len(ruler),
                     "wide_ruler": "".join(f"{c:3}" for c in columns)}
            lines += [line.format(**parts) for line in self.above]
            for r, row in enumerate(grid, self.base):
                cells = self.gap.join(self.symbols[1 - alive] for alive in row)
                lines.append(self.row.format(r=r, cells=cells, **parts))
            lines += [line.format(**parts) for line in self.below]
        text = "".join((line.rstrip(" ") if self.trimmed else line) + self.line_end
                       for line in lines)
        return self.prompt + text.replace(NO_LINE_END + self.line_end, "")


HASH = ("#", " ")
STYLES = {
    "lab": Style(base=1),
    "boxed": Style(HASH, " ", "{r:2} | {cells} |",
                   ("Time step {n}", "     {ruler}", "   +-{rule}-+"), ("   +-{rule}-+",)),
    "boxed without numbers": Style(HASH, "", "|{cells}|", ("+{rule}+",), ("+{rule}+", "")),
    "numbers right and below": Style(HASH, "", "{cells} {r}", ("t = {n}",), ("{ruler}", "")),
    "numbers left, trimmed": Style(HASH, " ", "{r:2} {cells}", ("Step {n}:", "   {ruler}"),
                                   trimmed=True),
    "numbers all round": Style(("X", "."), " ", "{r:2} {cells} {r}", ("   {ruler}",),
                               ("   {ruler}", ""), base=1),
    "ragged numbers": Style(("O", "."), "", "{r}: {cells}", ("=== Generation {n} ===",)),
    "wide cells": Style(("  #", "   "), "", "{r:2}{cells}", ("  {wide_ruler}",), ("",)),
    "bare spaces": Style(HASH, "", "{cells}", ("Generation {n}",), ("",)),
    "digits": Style(("1", "0"), " ", above=(), below=("",)),
    "numbered digits": Style(("1", "0"), " ", "{r:2} {cells}", ("Gen {n}", "   {ruler}")),
    "tabs": Style(("1", "0"), "\t", line_end="\r\n"),
    "lists": Style(("1", "0"), ", ", "[{cells}]"),
    "booleans": Style(("true", "false"), ", ", "[{cells}]"),
    "letters": Style(("X", "O"), " ", above=("-----",), prompt="Steps? "),
    "blocks": Style(("█", "░"), "", "│{cells}│", ("┌─┐",), ("└─┘",)),
    "double blocks": Style(("██", "  "), "", "|{cells}|", ("Generation {n}",)),
    "emoji": Style(("⬛", "⬜"), above=("",)),
    "cleared screen": Style(("\x1b[32mo\x1b[0m", "."), above=("\x1b[H\x1b[2J",), line_end="\r\n"),
    "ruled": Style(HASH, " | ", "| {cells} |", ("Generation {n}",), ("+---+",)),
    "ruled both ways": Style(HASH, "|", "|{cells}|\n+{rule}+", ("Generation {n}", "+{rule}+")),
    "border of hashes": Style(HASH, "", "#{cells}#", ("Step {n}", "#{solid}#"), ("#{solid}#",)),
    "numbers right, close": Style(HASH, "", "{cells}{r}", ("Step {n}", "{ruler}")),
    "frame of hashes": Style(("O", " "), "", "#{cells}#", ("#{solid}#",), ("#{solid}#", "")),
    "lines of hashes": Style(("#", "."), above=("Step {n}", "{solid}"), below=("{solid}",)),
    "double spaced": Style(row="{cells}\n"),
    "after a pause": Style(above=(), below=("Press Enter to continue..." + NO_LINE_END,)),
    "on the prompt's line": Style(("*", "."), above=(), below=("",), prompt="Size: Steps: "),
}
