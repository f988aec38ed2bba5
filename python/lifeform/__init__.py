"""Conway's Game of Life, fast and exact.

>>> import lifeform
>>> lifeform.builtin("r-pentomino").advance(1103).population
116
"""
from . import _core
from ._core import Error, InputError, ResourceError
from ._experiments import CensusRow, Trial, census, sweep
from ._pattern import Box, Identity, Pattern
from ._picture import Picture
from ._sources import builtin, builtins, census_soup, from_array, from_cells, load, parse, soup

__version__ = _core.version
__all__ = [
    "Box", "CensusRow", "Error", "Identity", "InputError", "Pattern", "Picture", "ResourceError",
    "Trial", "builtin", "builtins", "census", "census_soup", "from_array", "from_cells", "load",
    "parse", "soup", "sweep"]

# This makes tracebacks, help() and pickles use the public names, not those of private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
