"""Turns pandas, NumPy, SciPy and AnnData objects into what the library takes."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from . import _core
from ._calls import UsageError

PathLike = str | os.PathLike[str]
Genes = PathLike | Iterable[str]
Sets = Mapping[str, Iterable[str]]


def is_path(data: object) -> bool:
    return isinstance(data, (str, os.PathLike))


def path_of(path: PathLike | None) -> str:
    return "" if path is None else os.path.expanduser(os.fspath(path))


def refuse_for_files(**arguments: object) -> None:
    """An error if any is given, since it would have no effect on a file."""
    if given := [name for name, value in arguments.items() if value is not None]:
        raise UsageError(f"{' and '.join(given)} can be used only with data in memory")


def names_of(names: str | Iterable[Any]) -> list[str]:
    """A missing name is empty, and an Entrez id that pandas has made a float loses its ".0"."""
    listed = [names] if isinstance(names, str) else names
    return [name if isinstance(name, str) else _spelt(name) for name in listed]


def _spelt(name: Any) -> str:
    if isinstance(name, (float, np.floating)) and float(name).is_integer():
        return str(int(name))
    return "" if pd.isna(name) is True else str(name)


def genes_of(genes: Genes | None) -> str:
    """As on the command line: a file, or the names themselves."""
    if genes is None or isinstance(genes, (str, os.PathLike)):
        return path_of(genes)
    if isinstance(genes, pd.DataFrame):
        raise UsageError("give the genes as one column of the data frame, or as its index")
    names = names_of(genes)
    if not any(names):
        raise UsageError("the list of genes is empty")
    return "\n".join(names) + "\n"


def table_of(table: Any, label: str) -> _core.TableSource:
    """A file, a data frame, a series or a dictionary. Its layout is then worked out as a file's is."""
    if is_path(table):
        return _core.TableSource(path_of(table), None)
    return _core.TableSource(label, text_of(table))


def text_of(table: Any) -> str:
    if not isinstance(table, pd.DataFrame):
        series = pd.Series(table)
        table = series.to_frame(series.name or "score")
    is_labelled = not pd.api.types.is_integer_dtype(table.index) or table.index.name or table.shape[1] == 1
    # Other numbers than 0, 1, 2, ... may be left from filtering, so they are ids only if no column could be.
    if all(map(pd.api.types.is_float_dtype, table.dtypes)) and not table.index.equals(pd.RangeIndex(len(table))):
        is_labelled = True
    return str(table.to_csv(sep="\t", index=bool(is_labelled), index_label=table.index.name or "name"))


def sets_of(sets: Sets) -> _core.Held:
    if not isinstance(sets, Mapping):
        raise UsageError("give sets as a dictionary from each set's name to its genes, or as a GMT file")
    return _core.Held.sets({str(name): names_of(genes) for name, genes in sets.items()})


def matrix_of(
    data: Any,
    genes: Iterable[str] | None = None,
    samples: Iterable[str] | None = None,
    layer: str | None = None,
    pool: str | Sequence[str] | None = None,
) -> _core.Held:
    if hasattr(data, "var_names"):
        genes = data.var_names if genes is None else genes
        data, samples = _from_anndata(data, layer, pool)
    elif layer is not None or pool is not None:
        raise UsageError("layer and pool apply only to AnnData")
    elif isinstance(data, pd.DataFrame):
        data = _indexed_by_genes(data) if genes is None else data
        genes = data.index if genes is None else genes
        samples = data.columns if samples is None else samples
    values = _dense(data)
    if genes is None:
        raise UsageError("an array has no names, so give `genes`, one for each row")
    gene_names = names_of(genes)
    sample_names = names_of(range(1, values.shape[1] + 1) if samples is None else samples)
    if values.shape != (len(gene_names), len(sample_names)):
        raise UsageError(f"the matrix is {values.shape}, for {len(gene_names)} genes and {len(sample_names)} samples")
    return _core.Held.matrix(gene_names, sample_names, values)


def _indexed_by_genes(table: pd.DataFrame) -> pd.DataFrame:
    is_number = [pd.api.types.is_numeric_dtype(kind) for kind in table.dtypes]
    if isinstance(table.index, pd.RangeIndex) and is_number and not is_number[0]:
        return table.set_index(table.columns[0])
    return table


def _dense(data: Any) -> Any:
    most_cells = 2**30
    if len(np.shape(data)) != 2:
        raise UsageError("a matrix has two dimensions, with a gene on each row")
    if np.prod(np.shape(data), dtype=float) > most_cells:
        raise UsageError(f"the matrix has more than {most_cells} cells; pool its columns by sample or cluster")
    try:
        if isinstance(data, pd.DataFrame):
            return data.to_numpy(dtype=np.float32, na_value=np.nan)
        return data.astype(np.float32).toarray() if hasattr(data, "toarray") else np.asarray(data, dtype=np.float32)
    except (TypeError, ValueError) as error:
        raise UsageError(f"the matrix must hold only numbers: {error}") from None


def _from_anndata(data: Any, layer: str | None, pool: str | Sequence[str] | None) -> tuple[Any, Iterable[str]]:
    if layer is not None and layer not in data.layers:
        raise UsageError(f"there is no layer {layer!r}; choose from {list(data.layers)}")
    cells = data.X if layer is None else data.layers[layer]
    if pool is None:
        return cells.T, data.obs_names
    from scipy import sparse

    columns = names_of(pool)
    if not set(columns) <= set(data.obs.columns):
        raise UsageError(f"pool names columns of obs; choose from {list(data.obs.columns)}")
    is_known = data.obs[columns].notna().all(axis=1).to_numpy()
    pool_of_cell, pools = pd.factorize(data.obs.loc[is_known, columns].astype(str).agg("_".join, axis=1), sort=True)
    places = (pool_of_cell, np.flatnonzero(is_known))
    members = sparse.csr_matrix((np.ones(len(pool_of_cell)), places), shape=(len(pools), len(is_known)))
    return (members @ cells).T, pools


def pairs_of(data: Any, columns: Sequence[str] | None, score: str | None, genes: Iterable[str] | None) -> _core.Held:
    if hasattr(data, "tocoo"):
        names = names_of(() if genes is None else genes)
        if data.shape != (len(names), len(names)):
            raise UsageError("a matrix of links is square, and needs `genes`, one for each row")
        cells = data.tocoo()
        is_link = cells.data != 0
        return _core.Held.pairs(names, np.column_stack([cells.row, cells.col])[is_link], cells.data[is_link])
    table = pd.DataFrame(data)
    columns = list(table.columns[:2] if columns is None else columns)
    others = [title for title in table.select_dtypes("number") if title not in columns]
    if score is None and len(others) > 1:
        raise UsageError(f"name the column of scores with `score`; choose from {others}, or 'none'")
    scores = others if score is None else [] if score == "none" else [score]
    if len(columns) != 2 or not set(columns + scores) <= set(table.columns):
        raise UsageError(f"name two columns of genes, and any score, from {list(table.columns)}")
    table = table.dropna(subset=columns)
    ends, found = pd.factorize(table[columns].to_numpy().ravel())
    return _core.Held.pairs(names_of(found), ends, _dense(table[scores]).ravel())
