"""A network, and the questions that it answers."""

import json
import math
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from . import _core, _graphs, _plots
from ._calls import Error, choice, number, whole
from ._inputs import Genes, PathLike, Sets, genes_of, is_path, names_of, path_of, sets_of, table_of
from ._modules import Modules
from ._pathways import Pathways
from ._study import study_of


class Result:
    """A gene network, from `build` or `load`. Its tables have the columns of the commands of the same names.

    Wherever genes are asked for, give a list of any of their names, or a file.

    >>> import genelace
    >>> result = genelace.datasets.simulated().result
    >>> list(result.network.columns[:4])
    ['gene_a', 'gene_b', 'score', 'probability']
    """

    def __init__(self, core: _core.Result, folder: Path | None = None) -> None:
        self._core = core
        self._folder = folder

    @cached_property
    def network(self) -> pd.DataFrame:
        """The links, best first, with each channel's own score."""
        return self._core.network()

    @cached_property
    def genes(self) -> pd.DataFrame:
        """Each gene's symbol and description."""
        return self._core.genes()

    @cached_property
    def data_sets(self) -> pd.DataFrame:
        """Each data set's channel and links, and whether it was accepted."""
        return pd.DataFrame(self._report["dataSets"], columns=["name", "channel", "links", "verdict", "reason"])

    @cached_property
    def accuracy(self) -> dict[str, float]:
        """The average precision on genes that were not trained on, and by chance. Empty with no reference."""
        known = self._report["accuracy"]
        return {"average_precision": known["averagePrecision"], "chance": known["chance"]} if known else {}

    def save(self, folder: PathLike) -> None:
        """Writes the folder that `genelace build` would, whole or not at all.

        >>> import genelace, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     genelace.datasets.simulated().result.save(folder)
        ...     len(genelace.load(folder).genes)
        1200
        """
        self._core.save(path_of(folder))

    def rank(
        self,
        seeds: Genes,
        *,
        top: int | None = None,
        method: str = "learned",
        exclude: Genes | None = None,
        without: str | Iterable[str] = (),
        table: str = "candidates",
        seed: int = 1,
    ) -> pd.DataFrame:
        """Candidates that belong with the seeds, which may also be a term's id or name.

        without: data sets or channels to ignore, such as the one that the seeds came from.
        table: "channels" shows how well each channel knows the seeds.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> data.result.rank(data.seeds, top=1)["gene"][0] in data.missing
        True
        """
        by_channel = choice("table", table, "candidates", "channels") == "channels"
        return self._core.rank(
            genes_of(seeds), method, names_of(without), genes_of(exclude), _top(top), by_channel, whole("seed", seed)
        )

    def rank_sets(
        self,
        sets: Sets | PathLike,
        *,
        top: int | None = 100,
        method: str = "learned",
        exclude: Genes | None = None,
        without: str | Iterable[str] = (),
    ) -> pd.DataFrame:
        """Candidates for each of many lists: a dictionary, or a GMT file.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> list(data.result.rank_sets({"mine": data.seeds}, top=2)["set"])
        ['mine', 'mine']
        """
        return self._core.rank_sets(_sets(sets), method, names_of(without), genes_of(exclude), _top(top))

    def rank_scores(
        self,
        scores: Any,
        *,
        score: str = "",
        top: int | None = None,
        exclude: Genes | None = None,
        without: str | Iterable[str] = (),
    ) -> pd.DataFrame:
        """Candidates from a score for each gene: a series, a DESeq2 or MAGMA table, or a file.

        score: the column to use, if the usual one is not wanted.
        The frame's `attrs` hold the cross-validated correlation and its P-value.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> data.result.rank_scores(data.screen).attrs["p_value"] < 0.001
        True
        """
        table = table_of(scores, "the scores")
        return self._core.rank_scores(table, score, names_of(without), genes_of(exclude), _top(top))

    def annotate(
        self, genes: Genes | None = None, *, unannotated: bool = False, top: int = 15, seed: int = 1
    ) -> pd.DataFrame:
        """The likeliest terms of these genes, or of all.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> data.result.annotate(data.seeds[:1], top=1)["known"][0]
        'yes'
        """
        return self._core.annotate(genes_of(genes), unannotated, whole("top", top, 1), whole("seed", seed))

    def enrich(
        self,
        genes: Any,
        *,
        score: str = "",
        background: Genes | None = None,
        sets: Sets | PathLike | None = None,
        table: str = "terms",
        all_terms: bool = False,
        fdr: float = 0.05,
        min_probability: float = 0,
        seed: int = 1,
    ) -> pd.DataFrame:
        """The enriched terms of a list of hits, or of a whole table or series of scores.

        sets: your own sets, in place of the result's terms.
        table: "modules" lists the hits' densely linked parts.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> len(data.result.enrich(data.seeds))
        1
        """
        is_scored = isinstance(genes, pd.Series) and pd.api.types.is_float_dtype(genes)
        is_table = is_scored or isinstance(genes, (pd.DataFrame, Mapping))
        return self._core.enrich(
            table_of(genes, "the scores") if is_table else genes_of(genes),
            score,
            genes_of(background),
            None if sets is None else _sets(sets),
            all_terms,
            choice("table", table, "terms", "modules") == "modules",
            number("fdr", fdr),
            number("min_probability", min_probability),
            whole("seed", seed),
        )

    def groups(self, genes: Genes | None = None, *, fdr: float = 0.05, min_probability: float = 0) -> pd.DataFrame:
        """Each of these genes with its strong partners, or all such groups, and their terms.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> len(data.result.groups(data.seeds[:2]))
        2
        """
        return self._core.groups(genes_of(genes), number("fdr", fdr), number("min_probability", min_probability))

    def why(self, first: str, second: str) -> pd.DataFrame:
        """The evidence behind a link.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> data.result.why(*data.seeds[:2])["kind"][0]
        'link'
        """
        return self._core.why(str(first), str(second))

    def modules(self, *, resolution: float = 1, fdr: float = 0.05, seed: int = 1) -> Modules:
        """Divides the network. A higher resolution gives more and smaller modules.

        >>> import genelace
        >>> list(genelace.datasets.simulated().result.modules().genes.columns[:2])
        ['gene', 'module']
        """
        numbers = number("resolution", resolution, 0.001, 1000), number("fdr", fdr), whole("seed", seed)
        return Modules(self._core.modules(*numbers))

    def vectors(self, dimensions: int = 256) -> pd.DataFrame:
        """A vector for each gene, indexed by gene, for your own models.

        >>> import genelace
        >>> genelace.datasets.simulated().result.vectors(16).shape
        (1200, 16)
        """
        rows = self._core.vectors(whole("dimensions", dimensions, 1))
        return pd.DataFrame(rows, pd.Index(self.genes["gene"]), [f"v{i + 1}" for i in range(rows.shape[1])])

    def subnetwork(self, genes: Genes, *, added: int = 20, least: float = 0) -> pd.DataFrame:
        """The links among a gene and its best partners, or a list and its best candidates, as the explorer draws them.

        least: the lowest probability to keep, or score if the network has no probabilities.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> len(data.result.subnetwork(data.seeds[0], added=1))
        1
        """
        return self._core.subnetwork(genes_of(genes), whole("added", added), number("least", least, 0, math.inf))

    def evaluate(
        self,
        standard: Sets | PathLike,
        *,
        genes: Genes | None = None,
        table: str = "summary",
        with_training_genes: bool = False,
        step: int = 1000,
        seed: int = 1,
    ) -> pd.DataFrame:
        """Judges the network by sets of genes that belong together, or by a file of sets or pairs.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> "average_precision" in set(data.result.evaluate(data.truth)["measure"])
        True
        """
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            if isinstance(standard, Mapping):
                rows = ("\t".join([str(key), "na", *names_of(members)]) + "\n" for key, members in standard.items())
                (scratch / "standard.gmt").write_text("".join(rows), "utf-8")
                standard = scratch / "standard.gmt"
            judged = genes_of(genes)
            if genes is not None and not is_path(genes):
                (scratch / "genes.txt").write_text(judged, "utf-8")
                judged = str(scratch / "genes.txt")
            if self._folder is None:
                self.save(scratch / "network")
            networks = [str(self._folder or scratch / "network")]
            numbers = whole("step", step, 1), whole("seed", seed)
            return _core.evaluate(networks, [path_of(standard)], judged, table, with_training_genes, *numbers)

    def to_networkx(self, top: int | None = None) -> Any:
        """The best links, or all, as a NetworkX graph whose edges have a `weight`: the probability, or the score.

        >>> import genelace
        >>> genelace.datasets.simulated().result.to_networkx(top=10).number_of_edges()
        10
        """
        return _graphs.to_networkx(self.genes, self._core.weights(_top(top)))

    def to_igraph(self, top: int | None = None) -> Any:
        """The same, for igraph.

        >>> import genelace
        >>> genelace.datasets.simulated().result.to_igraph(top=10).ecount()
        10
        """
        return _graphs.to_igraph(self.genes, self._core.weights(_top(top)))

    def to_scipy(self, top: int | None = None) -> Any:
        """The same, as a symmetric sparse matrix in the order of `genes`.

        >>> import genelace
        >>> genelace.datasets.simulated().result.to_scipy(top=10).nnz
        20
        """
        return _graphs.to_scipy(self.genes, self._core.weights(_top(top)))

    def plot_network(self, genes: Genes, *, added: int = 20, least: float = 0, ax: Any = None) -> Any:
        """Draws `subnetwork` with Matplotlib, and returns the axes.

        >>> import genelace
        >>> data = genelace.datasets.simulated()
        >>> len(data.result.plot_network(data.seeds[0], added=5).texts)
        6
        """
        return _plots.draw_network(self.subnetwork(genes, added=added, least=least), ax)

    def plot_accuracy(self) -> Any:
        """Draws precision against coverage, and stated against observed probability. Returns the figure.

        >>> import genelace
        >>> len(genelace.datasets.simulated().result.plot_accuracy().axes)
        2
        """
        if not self.accuracy:
            raise Error("this network was built with too small a reference to have an accuracy")
        return _plots.draw_accuracy(self._report["accuracy"])

    @cached_property
    def _report(self) -> dict[str, Any]:
        text = self._core.report_data()
        if not text:
            raise Error("this result has lost its report.html, which holds its summary")
        return dict(json.loads(text))

    def __repr__(self) -> str:
        try:
            report = self._report
        except Error:
            return f"<Result: {len(self.genes):,} genes>"
        used = sum(data_set["links"] > 0 for data_set in report["dataSets"])
        text = f"{report['links']:,} links among {report['covered']:,} genes, from {used} data sets"
        if self.accuracy:
            text += "; average precision {average_precision:.3f} (chance {chance:.3f})".format(**self.accuracy)
        return f"<Result: {text}>"

    def _repr_html_(self) -> str:
        html = f"<p>{escape(repr(self)[1:-1])}</p>"
        with suppress(Error):
            html += self.data_sets.to_html(index=False, max_rows=30)
        return html


def _top(top: int | None) -> int:
    return 10**15 if top is None else whole("top", top, 1)


def _sets(sets: Sets | PathLike) -> _core.Held | str:
    return sets_of(sets) if isinstance(sets, Mapping) else path_of(sets)


def build(
    source: Any,
    *,
    method: str = "learned",
    hold_out: Genes | None = None,
    without: str | Iterable[str] = (),
    seed: int = 1,
    cache: PathLike | None = None,
) -> Result:
    """Builds a network from a `Study`, a project file, or one expression matrix.

    method: "learned", "weighted-sum", "naive-bayes" or "magic".
    hold_out: genes whose annotations no step may see.
    without: parts of the learned model to switch off.
    cache: a folder that keeps each data set's work for later builds.

    >>> import genelace
    >>> len(genelace.build(genelace.datasets.simulated().counts).genes)
    1200
    """
    listed = genes_of(hold_out)
    file, names = (listed, "") if is_path(hold_out) else ("", listed)
    plan = study_of(source)._plan()
    return Result(_core.Result.build(plan, method, file, names, names_of(without), whole("seed", seed), path_of(cache)))


def load(folder: PathLike) -> Any:
    """Opens a result folder, as a `Result` or as `Pathways`. The folder must stay in place while it is used.

    >>> load("no such folder")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    genelace._calls.Error: ...this is not a result folder of `genelace build`
    """
    path = Path(path_of(folder)).absolute()
    return Pathways(path) if _core.holds_pathways(str(path)) else Result(_core.Result.load(str(path)), path)
