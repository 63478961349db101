"""Putting a study together."""

import os
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np

from . import _core
from ._calls import UsageError
from ._inputs import PathLike, Sets, is_path, matrix_of, names_of, pairs_of, path_of, refuse_for_files, sets_of


class Study:
    """The genes, the known biology and the evidence that a network is built from.

    Each method takes data in memory or the path of a file, and returns the study. Further keyword arguments are the
    keys of a project file, such as `channel` or `scale`.

    project: a project file to start from.
    names: a file of the organism's genes, such as NCBI's gene_info. Without one, the genes are the names in the data.

    >>> import genelace
    >>> data = genelace.datasets.simulated()
    >>> study = genelace.Study().add_expression(data.counts, name="liver").set_reference(data.pathways)
    >>> list(genelace.build(study).data_sets["name"])
    ['liver']
    """

    def __init__(self, project: PathLike | None = None, *, names: PathLike | None = None, **keys: Any) -> None:
        self._project = path_of(project)
        self._sections: list[tuple[str, dict[str, Any], _core.Held | None]] = []
        self.set("genes", names=names, **keys)

    def set(self, section: str, **keys: Any) -> "Study":
        """Sets keys of any section of a project file, or adds one that can be repeated.

        >>> Study().set("network", links_per_gene=20)
        <Study with 0 data sets>
        """
        return self._add(section, None, keys)

    def set_reference(self, sets: Sets | PathLike | None = None, **keys: Any) -> "Study":
        """Gives the known biology: sets of genes, or the files `ontology` and `annotations`, or both.

        >>> Study().set_reference({"glycolysis": ["HK1", "PFKM", "PKM"]})
        <Study with 0 data sets>
        """
        if isinstance(sets, Mapping):
            return self._add("reference", sets_of(sets), keys)
        return self._add("reference", None, {"sets": sets, **keys})

    def add_expression(
        self,
        data: Any,
        *,
        genes: Iterable[str] | None = None,
        samples: Iterable[str] | None = None,
        layer: str | None = None,
        pool: str | Sequence[str] | None = None,
        **keys: Any,
    ) -> "Study":
        """Adds RNA or protein levels, on any scale.

        data: a data frame, an array or a sparse matrix with a gene on each row, or AnnData.
        genes, samples: the names of an array's rows and columns.
        layer: the layer of AnnData to use in place of X.
        pool: columns of AnnData's obs. The counts of cells that agree in all of them are added up.

        >>> Study().add_expression([[1, 2, 3, 4, 5], [2, 4, 6, 8, 9]], genes=["HK1", "PKM"])
        <Study with 1 data sets>
        """
        if is_path(data):
            refuse_for_files(genes=genes, layer=layer)
            return self._add_file("expression", data, {"samples": samples, "pool": pool, **keys})
        return self._add_evidence("expression", matrix_of(data, genes, samples, layer, pool), keys)

    def add_profiles(self, data: Any, *, genes: Iterable[str] | None = None, **keys: Any) -> "Study":
        """Adds fitness, interaction or fractionation profiles, with a gene on each row. They are used as they are.

        >>> Study().add_profiles([[0, 1, 0, 0, 1], [0, 1, 0, 1, 1]], genes=["HK1", "PKM"], name="fitness")
        <Study with 1 data sets>
        """
        if is_path(data):
            refuse_for_files(genes=genes)
            return self._add_file("profiles", data, keys)
        return self._add_evidence("profiles", matrix_of(data, genes), keys)

    def add_scores(
        self,
        data: Any,
        *,
        columns: Sequence[str] | None = None,
        score: str | None = None,
        genes: Iterable[str] | None = None,
        **keys: Any,
    ) -> "Study":
        """Adds scored pairs: an edge table, or a square sparse matrix with its `genes`.

        columns: the two columns of genes; by default the first two.
        score: the column of scores; by default the only other column of numbers.

        >>> Study().add_scores({"a": ["HK1"], "b": ["PKM"], "confidence": [0.9]}, name="screen")
        <Study with 1 data sets>
        """
        if is_path(data):
            refuse_for_files(genes=genes)
            return self._add_file("scores", data, {"columns": columns, "score": score, **keys})
        return self._add_evidence("scores", pairs_of(data, columns, score, genes), keys)

    def add_interactions(
        self, data: Any, *, columns: Sequence[str] | None = None, genes: Iterable[str] | None = None, **keys: Any
    ) -> "Study":
        """Adds pairs that were seen to interact, in the same forms as `add_scores`.

        >>> Study().add_interactions([("TP53", "MDM2"), ("TP53", "ATM")], name="two_hybrid")
        <Study with 1 data sets>
        """
        if is_path(data):
            refuse_for_files(genes=genes)
            return self._add_file("interactions", data, {"columns": columns, **keys})
        return self._add_evidence("interactions", pairs_of(data, columns, "none", genes), keys)

    def add_sets(self, data: Sets | PathLike, *, kind: str = "sets", **keys: Any) -> "Study":
        """Adds groups of genes. The kind is "sets", "purifications", or "literature" for the genes of each paper.

        >>> Study().add_sets({"kinase domain": ["ATM", "ATR", "CHEK2"]}, name="domains")
        <Study with 1 data sets>
        """
        if isinstance(data, (str, os.PathLike)):
            return self._add_file(kind, data, keys)
        if kind not in ("sets", "purifications", "literature"):
            raise UsageError(f"sets in memory are of the kind sets, purifications or literature, and not {kind!r}")
        return self._add_evidence(kind, sets_of(data), keys)

    def __repr__(self) -> str:
        base = f"{self._project} and " if self._project else ""
        return f"<Study with {base}{len(self._evidence())} data sets>"

    def _evidence(self) -> list[dict[str, Any]]:
        return [keys for section, keys, _ in self._sections if section == "evidence"]

    def _add_file(self, kind: str, path: PathLike, keys: dict[str, Any]) -> "Study":
        return self._add("evidence", None, {"kind": kind, "path": path_of(path), **keys})

    def _add_evidence(self, kind: str, data: _core.Held, keys: dict[str, Any]) -> "Study":
        if unused := keys.keys() - {"name", "channel", "scale", "groups", "direction", "physical", "link"}:
            raise UsageError(f"{', '.join(sorted(unused))} cannot be used with data in memory")
        earlier = sum(other.get("kind") == [kind] for other in self._evidence())
        return self._add("evidence", data, {"kind": kind, "name": f"{kind}{earlier + 1 if earlier else ''}", **keys})

    def _add(self, section: str, data: _core.Held | None, keys: dict[str, Any]) -> "Study":
        given = {key: _setting(value) for key, value in keys.items() if value is not None}
        self._sections.append((section, given, data))
        return self

    def _plan(self) -> _core.ProjectPlan:
        plan = _core.ProjectPlan(self._project)
        for section in self._sections:
            plan.add(*section)
        return plan


def _setting(value: Any) -> Any:
    if isinstance(value, (bool, np.bool_)):
        return bool(value)
    if isinstance(value, Real):
        return float(value)
    if isinstance(value, Mapping):
        return [(str(key), names_of(wanted)) for key, wanted in value.items()]
    return [path_of(value)] if isinstance(value, os.PathLike) else names_of(value)


def study_of(source: Any) -> Study:
    if isinstance(source, Study):
        return source
    return Study(source) if is_path(source) else Study().add_expression(source)
