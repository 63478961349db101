"""Figures, by Matplotlib. It is imported only when one is drawn."""

from typing import Any

import pandas as pd

from ._graphs import weights_of

_STYLES = {"experiment": "-", "literature": "-.", "prediction": ":", "neighbours": "--"}


def draw_network(links: pd.DataFrame, ax: Any) -> Any:
    import networkx
    from matplotlib import pyplot

    ax = ax or pyplot.subplots(figsize=(8, 6.5), layout="constrained")[1]
    ends = [links[[f"{column}_{end}" for column in ("gene", "symbol", "yours")]].to_numpy() for end in "ab"]
    genes = {gene: (symbol or gene, yours == "yes") for end in ends for gene, symbol, yours in end if gene}
    links = links[links["gene_b"] != ""]
    graph = networkx.Graph()
    graph.add_nodes_from(genes)
    for a, b in zip(links["gene_a"], links["gene_b"]):
        if min(graph.degree[a], graph.degree[b]) < 3:  # With all its links, a complex would collapse into a knot.
            graph.add_edge(a, b)
    place = networkx.spring_layout(graph, k=2 / len(genes) ** 0.5, iterations=200, seed=1)

    weights = weights_of(links)
    darkness = (weights / max(1, weights.max())).clip(0, 1)
    for dark, a, b, basis in sorted(zip(darkness, links["gene_a"], links["gene_b"], links["basis"])):
        ax.plot(*zip(place[a], place[b]), _STYLES[basis], color=str(0.9 * (1 - dark)), linewidth=1, zorder=1)
    for gene, (label, is_yours) in genes.items():
        box = {"boxstyle": "round", "facecolor": "#ffd98a" if is_yours else "#e3f1fb", "linewidth": 0.5}
        ax.text(*place[gene], label, ha="center", va="center", fontsize=8, bbox=box, parse_math=False)
    ax.update_datalim(list(place.values()))
    ax.autoscale_view()
    for basis in sorted(set(links["basis"])):
        ax.plot([], [], _STYLES[basis], color="black", label=basis)
    if len(links):
        title = f"A link's basis; darker is a higher {weights.name}"
        ax.legend(title=title, loc="upper center", bbox_to_anchor=(0.5, 0), ncol=4, frameon=False)
    ax.set_axis_off()
    return ax


def draw_accuracy(accuracy: dict[str, Any]) -> Any:
    from matplotlib import pyplot

    figure, (left, right) = pyplot.subplots(1, 2, figsize=(11, 4.5), layout="constrained")
    for i, curve in enumerate(accuracy["curves"]):
        style = {"color": "black", "linewidth": 2.5} if i == 0 else {"linestyle": ("-", "--", ":")[(i - 1) // 10 % 3]}
        left.plot(*zip(*curve["points"]), label=curve["name"], **style)
    left.axhline(accuracy["chance"], color="grey", linestyle=":", label="chance")
    left.set(xlabel="Share of genes covered", ylabel="Precision on genes not trained on", xlim=(0, 1), ylim=(0, 1))
    left.legend(fontsize=7, ncol=2, frameon=False)
    bands = pd.DataFrame(accuracy["bands"], columns=["stated", "observed"])
    right.plot([0, 1], [0, 1], color="grey")
    right.scatter(bands["stated"], bands["observed"])
    right.set(xlabel="Stated probability", ylabel="Share of links that are right")
    return figure
