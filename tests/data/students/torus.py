"""Life on a torus, from a file of pairs. The environment variable MISTAKE chooses a mistake."""
import os
from collections import Counter

MISTAKE = os.environ.get("MISTAKE")
rows, columns = map(int, input("Rows and columns: ").split())
with open(input("File: ")) as file:
    live = {(int(row) - 1, int(column) - 1) for row, column in map(str.split, file)}
steps = int(input("Steps: "))
for _ in range(steps + 1):
    for row in range(rows - (MISTAKE == "wrong_shape")):
        print([int((row, column) in live) for column in range(columns)])
    print()
    around = [(r + dr, c + dc) for r, c in live for dr in (-1, 0, 1) for dc in (-1, 0, 1)
              if dr or dc]
    if MISTAKE == "dead_edges":
        counts = Counter((r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns)
    else:
        counts = Counter((r % rows, c % columns) for r, c in around)
    live = {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in live)}
