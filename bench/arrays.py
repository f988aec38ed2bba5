"""Times the Python module, and prints JSON. module.py runs this as a separate process."""
import json
import time
import timeit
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


def rolled_once(boards: NDArray[Any]) -> NDArray[Any]:
    """Steps a stack of tori in NumPy's quickest plain way, which sums rows and then columns."""
    across = boards + np.roll(boards, 1, -1) + np.roll(boards, -1, -1)
    around = across + np.roll(across, 1, -2) + np.roll(across, -1, -2)
    alive: NDArray[Any] = (around == 3) | ((boards == 1) & (around == 4))
    return alive.view(np.uint8)


def advanced(cells: NDArray[Any], generations: int) -> NDArray[Any]:
    return lifeform.from_array(cells, edges="wrap").advance(generations, threads=1).to_array()


def timed(work: Callable[[], NDArray[Any]]) -> tuple[float, NDArray[Any]]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def search_loop_times() -> dict[str, float]:
    boards = np.random.default_rng(1).integers(0, 2, (100_000, 32, 32), np.uint8)
    stack, ours = timed(lambda: lifeform.step(boards, threads=1))
    rolled_stack, by_numpy = timed(lambda: rolled_once(boards))
    if not np.array_equal(ours, by_numpy):
        raise SystemExit("bench: NumPy has other boards")
    glider = lifeform.builtin("glider")
    calls = 20_000
    return {"stack": stack, "rolled_stack": rolled_stack,
            "advance": timeit.timeit(lambda: glider.advance(4), number=calls) / calls}


def main() -> None:
    soup = lifeform.soup(4096, 4096, seed=1, edges="wrap").to_array()
    in_and_out, same = timed(lambda: lifeform.from_array(soup, edges="wrap").to_array())
    run, last = timed(lambda: advanced(soup, GENERATIONS))
    roll, by_numpy = timed(lambda: rolled(soup))
    if not np.array_equal(same, soup) or (by_numpy != advanced(soup, ROLLED_GENERATIONS)).any():
        raise SystemExit("bench: NumPy has other cells")
    print(json.dumps({"in_and_out": in_and_out, "run": run, "population": int(last.sum()),
                      "roll": roll * GENERATIONS / ROLLED_GENERATIONS, **search_loop_times()}))


if __name__ == "__main__":
    main()
