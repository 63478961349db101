"""Signed physical paths from deletion experiments."""

import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from . import _core
from ._calls import Error, choice, whole
from ._inputs import Genes, PathLike, genes_of, is_path, path_of, text_of
from ._study import Study


class Pathways:
    """A signed model of deletion experiments, from `infer_pathways` or `load`.

    >>> import genelace
    >>> pathways = genelace.datasets.simulated().signed_paths
    >>> list(pathways.edges.columns[:3])
    ['source', 'target', 'p_activates']
    """

    def __init__(self, folder: Path, scratch: object = None, inputs: Sequence[Path] = ()) -> None:
        self._folder = folder
        self._inputs = list(inputs)
        self._scratch = scratch  # Deletes a temporary folder when this object goes.
        self._core = _core.Pathways.load(str(folder))

    @cached_property
    def edges(self) -> pd.DataFrame:
        """Each edge's probability of activating, and its status."""
        texts = "source target type status directed known source_symbol target_symbol"
        return self._table("edges", texts)

    @cached_property
    def paths(self) -> pd.DataFrame:
        """Every candidate path of every effect."""
        return self._table("paths", "deleted gene change explains path edges")

    @cached_property
    def models(self) -> pd.DataFrame:
        """The groups of edges whose signs depend on each other."""
        return self._table("models", "functions genes")

    @cached_property
    def changes(self) -> pd.DataFrame:
        """The edges that differ from the `previous` model, if one was given."""
        if not (self._folder / "changes.tsv").exists():
            raise Error("this model was inferred with no `previous` one, so it has no changes")
        return self._table("changes", "source target type change before after")

    def design(
        self, *, batch: int = 0, by: str = "bits", candidates: Genes | None = None, essential: Genes | None = None
    ) -> pd.DataFrame:
        """The deletions that would settle most. With `batch`, each is chosen given the earlier ones.

        >>> import genelace
        >>> len(genelace.datasets.simulated().signed_paths.design(batch=2))
        2
        """
        by_edges = choice("by", by, "bits", "edges") == "edges"
        return self._core.design(genes_of(candidates), genes_of(essential), whole("batch", batch), by_edges)

    def simulate(
        self,
        *,
        experiments: int = 100,
        repeats: int = 100,
        candidates: Genes | None = None,
        essential: Genes | None = None,
        seed: int = 1,
    ) -> pd.DataFrame:
        """The open edges after each experiment, for four ways of choosing them.

        >>> import genelace
        >>> genelace.datasets.simulated().signed_paths.simulate(experiments=3, repeats=2).shape
        (4, 5)
        """
        numbers = whole("experiments", experiments, 1, 100_000), whole("repeats", repeats, 1, 10_000)
        return self._core.simulate(genes_of(candidates), genes_of(essential), *numbers, whole("seed", seed))

    def coherence(
        self, genes: Genes, *, experiment: str = "", reproduced_in: str = "", draws: int = 10_000, seed: int = 1
    ) -> pd.DataFrame:
        """Whether these genes moved together, in each deletion that has P-values.

        >>> import genelace
        >>> pathways = genelace.datasets.simulated().signed_paths
        >>> "z" in pathways.coherence(pathways.edges["target"][:20], draws=100)
        True
        """
        numbers = whole("draws", draws, 1, 10**8), whole("seed", seed)
        return self._core.coherence(genes_of(genes), experiment, reproduced_in, *numbers)

    def save(self, folder: PathLike) -> None:
        """Writes the folder that `genelace pathways infer` would.

        >>> import genelace, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     genelace.datasets.simulated().signed_paths.save(folder)
        """
        _core.Pathways.copy(str(self._folder), path_of(folder), self._inputs)

    def _table(self, name: str, text_columns: str) -> pd.DataFrame:
        return _core.Pathways.table(str(self._folder / f"{name}.tsv"), text_columns.split())

    def __repr__(self) -> str:
        determined = (self.edges["status"] == "determined").sum()
        return f"<Pathways: {len(self.paths):,} paths, {len(self.edges):,} edges, {determined:,} of them determined>"


def infer_pathways(
    source: Study | PathLike | None = None,
    *,
    binding: Any = None,
    protein: Any = None,
    deletions: Any = None,
    known: Any = None,
    method: str = "exact",
    permutations: int = 19,
    previous: Pathways | None = None,
    seed: int = 1,
) -> Pathways:
    """Explains deletion experiments by signed paths.

    source: a project file or a `Study`.
    binding, protein, deletions, known: further data frames or files, laid out as for those sections of a project.

    >>> binding = pd.DataFrame({"factor": ["GAL4"] * 2, "target": ["GAL1", "GAL7"]})
    >>> effects = pd.DataFrame({"deleted": ["GAL4"] * 2, "gene": ["GAL1", "GAL7"], "log2_ratio": [-3.0, -2.5]})
    >>> list(infer_pathways(binding=binding, deletions=effects).edges["sign"])
    [1.0, 1.0]
    """
    scratch = tempfile.TemporaryDirectory(prefix="genelace-")
    plan = (source if isinstance(source, Study) else Study(source))._plan()
    for section, data in {"binding": binding, "protein": protein, "deletions": deletions, "known": known}.items():
        if data is None:
            continue
        path = Path(path_of(data) if is_path(data) else f"{scratch.name}/{section}.tsv")
        if not is_path(data):
            path.write_text(text_of(data), "utf-8")
        plan.add(section, {"path": [str(path)]}, None)
    folder = Path(scratch.name) / "pathways"
    inputs = _core.Pathways.infer(
        plan,
        str(folder),
        choice("method", method, "exact", "max-product"),
        whole("permutations", permutations, 0, 10_000),
        whole("seed", seed),
        str(previous._folder) if previous else "",
    )
    return Pathways(folder, scratch, inputs)
