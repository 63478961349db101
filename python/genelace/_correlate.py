"""Plain correlation."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from . import _core
from ._calls import whole
from ._inputs import is_path, matrix_of, path_of


def correlate(
    matrix: Any, top: int = 100_000, *, genes: Iterable[str] | None = None, as_is: bool = False
) -> pd.DataFrame:
    """The most correlated pairs of genes, by Pearson's r over the samples that both have.

    matrix: a data frame, an array or a file with a gene on each row, or AnnData. An array's rows are named by
        `genes`, or else numbered from 0.
    as_is: take no logarithms, even of counts.

    >>> rows = [[1, 2, 3, 4, 5], [2, 4, 6, 8, 10], [5, 1, 4, 2, 3]]
    >>> correlate(rows, top=1, genes=["HK1", "PKM", "TP53"], as_is=True).round(3)
      gene_a gene_b    r
    0    HK1    PKM  1.0
    """
    if is_path(matrix):
        return _core.correlate(path_of(matrix), whole("top", top, 1), as_is)
    if genes is None and not isinstance(matrix, pd.DataFrame) and not hasattr(matrix, "var_names"):
        genes = map(str, range(matrix.shape[0] if hasattr(matrix, "shape") else len(matrix)))
    return _core.correlate(matrix_of(matrix, genes), whole("top", top, 1), as_is)
