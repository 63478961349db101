"""Probabilistic gene networks from functional-genomics data.

`build` turns a matrix, a `Study` or a project file into a `Result`, which answers questions with data frames.
Notes go to the logger "genelace", and `settings` limits the threads and hides the progress line.
"""

from . import _core, datasets
from ._calls import Error, UsageError, settings
from ._correlate import correlate
from ._modules import Modules
from ._pathways import Pathways, infer_pathways
from ._result import Result, build, load
from ._study import Study

__version__ = _core.version
__all__ = [
    "Error",
    "Modules",
    "Pathways",
    "Result",
    "Study",
    "UsageError",
    "build",
    "correlate",
    "datasets",
    "infer_pathways",
    "load",
    "settings",
]
