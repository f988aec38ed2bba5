"""Times the Python module, and prints JSON. module.py runs this as a separate process."""
import json
import time
from collections.abc import Callable
from typing import Any

import lifeform
import numpy as np
from numpy.typing import NDArray

GENERATIONS = 1000
ROLLED_GENERATIONS = 10  # NumPy is slow but steady, so its time is extrapolated from these.


def rolled(cells: NDArray[Any]) -> NDArray[Any]:
    """Runs Life on a torus in plain NumPy, for comparison."""
    for _ in range(ROLLED_GENERATIONS):
        around = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
        cells = ((around == 3) | ((cells == 1) & (around == 4))).astype(np.uint8)
    return cells


def advanced(cells: NDArray[Any], generations: int) -> NDArray[Any]:
    return lifeform.from_array(cells, edges="wrap").advance(generations, threads=1).to_array()


def timed(work: Callable[[], NDArray[Any]]) -> tuple[float, NDArray[Any]]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def main() -> None:
    soup = lifeform.soup(4096, 4096, seed=1, edges="wrap").to_array()
    in_and_out, same = timed(lambda: lifeform.from_array(soup, edges="wrap").to_array())
    run, last = timed(lambda: advanced(soup, GENERATIONS))
    roll, by_numpy = timed(lambda: rolled(soup))
    if not np.array_equal(same, soup) or (by_numpy != advanced(soup, ROLLED_GENERATIONS)).any():
        raise SystemExit("bench: NumPy has other cells")
    print(json.dumps({"in_and_out": in_and_out, "run": run, "population": int(last.sum()),
                      "roll": roll * GENERATIONS / ROLLED_GENERATIONS}))


if __name__ == "__main__":
    main()
