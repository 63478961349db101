"""A network's links, for other libraries. Each is imported only when it is asked for."""

from typing import Any

import pandas as pd


def weights_of(links: pd.DataFrame) -> pd.Series:
    return links["probability" if "probability" in links else "score"]


def _ends(genes: pd.DataFrame, links: pd.DataFrame) -> tuple[Any, Any]:
    index = pd.Index(genes["gene"])
    return index.get_indexer(links["gene_a"]), index.get_indexer(links["gene_b"])


def to_networkx(genes: pd.DataFrame, links: pd.DataFrame) -> Any:
    import networkx

    graph = networkx.Graph()
    graph.add_nodes_from((gene, {"symbol": symbol or gene}) for gene, symbol in zip(genes["gene"], genes["symbol"]))
    graph.add_weighted_edges_from(zip(links["gene_a"], links["gene_b"], weights_of(links)))
    return graph


def to_igraph(genes: pd.DataFrame, links: pd.DataFrame) -> Any:
    import igraph

    return igraph.Graph(
        len(genes),
        list(zip(*(end.tolist() for end in _ends(genes, links)))),
        vertex_attrs={"name": list(genes["gene"]), "symbol": list(genes["symbol"])},
        edge_attrs={"weight": list(weights_of(links))},
    )


def to_scipy(genes: pd.DataFrame, links: pd.DataFrame) -> Any:
    from scipy import sparse

    half = sparse.csr_matrix((weights_of(links), _ends(genes, links)), shape=(len(genes), len(genes)))
    return half + half.T
