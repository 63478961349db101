"""A network's modules."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from . import _core
from ._inputs import is_path, matrix_of, path_of, refuse_for_files, table_of


class Modules:
    """The modules of a network, from `Result.modules`. They are numbered from 1, largest first.

    >>> import genelace
    >>> modules = genelace.datasets.simulated().result.modules()
    >>> list(modules.summary.columns[:4])
    ['module', 'size', 'stability', 'hubs']
    """

    def __init__(self, core: _core.Modules) -> None:
        self._core = core

    @cached_property
    def genes(self) -> pd.DataFrame:
        """Each gene's module, hubs first."""
        return self._core.genes()

    @cached_property
    def summary(self) -> pd.DataFrame:
        """Each module's size, stability, hubs and enriched terms."""
        return self._core.summary()

    def activity(
        self, matrix: Any = None, *, layer: str | None = None, pool: str | Sequence[str] | None = None
    ) -> pd.DataFrame:
        """Each module's activity in each sample, indexed by module.

        matrix: a data frame, AnnData, a file, or the name of a data set. By default the result's only matrix.

        >>> import genelace
        >>> genelace.datasets.simulated().result.modules().activity().shape[1]
        60
        """
        return self._core.activity(_matrix(matrix, layer, pool)).set_index("module")

    def traits(
        self, traits: Any, matrix: Any = None, *, layer: str | None = None, pool: str | Sequence[str] | None = None
    ) -> pd.DataFrame:
        """Which modules go with which of the samples' traits, most significant first.

        traits: a data frame or a file, with a row for each sample.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> data.result.modules().traits(data.samples)["trait"][0]
        'treated = yes'
        """
        return self._core.traits(table_of(traits, "the traits"), _matrix(matrix, layer, pool))

    def __repr__(self) -> str:
        return f"<{len(self.summary)} modules of {len(self.genes):,} genes>"


def _matrix(matrix: Any, layer: str | None, pool: str | Sequence[str] | None) -> _core.Held | str:
    if matrix is None or is_path(matrix):
        refuse_for_files(layer=layer, pool=pool)
        return path_of(matrix)
    return matrix_of(matrix, layer=layer, pool=pool)
