import numpy as np
import pandas as pd
import pytest

import genelace


def assert_same_folders(ours, theirs):
    assert {file.name: file.read_bytes() for file in ours.iterdir()} == {
        file.name: file.read_bytes() for file in theirs.iterdir()
    }


def assert_same_table(frame, printed):
    assert list(frame.columns) == list(printed.columns) and len(frame) == len(printed) > 0
    for title in frame:
        if pd.api.types.is_numeric_dtype(frame[title]):
            np.testing.assert_allclose(frame[title], printed[title].astype(float), atol=0.006, err_msg=title)
        else:
            assert list(frame[title]) == list(printed[title].fillna("").astype(str)), title


@pytest.fixture(scope="module")
def built(organism):
    return genelace.build(organism)


def test_a_build_and_a_copy_have_the_same_bytes(built, organism, tmp_path):
    built.save(tmp_path / "built")
    assert_same_folders(tmp_path / "built", organism / "result")
    genelace.load(organism / "result").save(tmp_path / "copy")
    assert_same_folders(tmp_path / "copy", organism / "result")


@pytest.mark.parametrize("is_loaded", [False, True])
def test_every_question_has_the_commands_answer(built, organism, program, tmp_path, is_loaded):
    folder = organism / "result"
    result = genelace.load(folder) if is_loaded else built
    seeds = max((line.split("\t")[2:] for line in (folder / "terms.gmt").read_text().splitlines()), key=len)
    listed = ",".join(seeds)
    scores = pd.Series(np.random.RandomState(1).normal(size=1200), result.genes["gene"], name="score")
    scores.to_csv(tmp_path / "scores.csv")
    assert_same_table(result.network, pd.read_csv(folder / "network.tsv", sep="\t"))
    for frame, words in [
        (result.rank(seeds), ["rank", "--seeds", listed]),
        (result.rank(seeds, table="channels"), ["rank", "--seeds", listed, "--table", "channels"]),
        (result.rank(seeds, without="genetic"), ["rank", "--seeds", listed, "--without", "genetic"]),
        (result.rank_sets(folder / "terms.gmt", top=2), ["rank", "--sets", folder / "terms.gmt", "--top", 2]),
        (result.rank_scores(scores), ["rank", "--scores", tmp_path / "scores.csv"]),
        (result.annotate(seeds), ["annotate", "--genes", listed]),
        (result.enrich(seeds), ["enrich", "--genes", listed]),
        (result.groups(), ["groups"]),
        (result.why(*seeds[:2]), ["why", *seeds[:2]]),
        (result.modules().genes, ["modules"]),
        (result.modules().summary, ["modules", "--table", "modules"]),
        (result.vectors(8).reset_index(), ["vectors", "--dimensions", 8]),
    ]:
        assert_same_table(frame, program.table(words[0], folder, *words[1:]))


def test_pathways_have_the_same_bytes_and_advice(organism, program, tmp_path):
    program("pathways", "infer", organism, "-o", tmp_path / "theirs")
    genelace.infer_pathways(organism).save(tmp_path / "ours")
    assert_same_folders(tmp_path / "ours", tmp_path / "theirs")
    pathways = genelace.load(tmp_path / "ours")
    assert_same_table(pathways.design(batch=3), program.table("pathways", "design", tmp_path / "theirs", "--batch", 3))
    assert_same_table(pathways.edges, pd.read_csv(tmp_path / "theirs/edges.tsv", sep="\t"))
    assert len(pathways.models) > 1 and len(pathways.paths) > 1


def test_data_in_memory_give_the_network_of_the_same_files(tmp_path):
    data = genelace.datasets.simulated()
    pairs = pd.DataFrame({"a": data.counts.index[:-1], "b": data.counts.index[1:], "score": np.arange(1199) % 7 + 1})
    data.counts.to_csv(tmp_path / "counts.csv")
    pairs.to_csv(tmp_path / "pairs.csv", index=False)
    (tmp_path / "known.gmt").write_text("".join("\t".join([k, "na", *v]) + "\n" for k, v in data.pathways.items()))

    def network(counts, scored, known):
        study = genelace.Study().add_expression(counts, name="rna").add_scores(scored, name="screen")
        study.add_interactions(scored, name="binding").add_sets(known, name="domains").set_reference(known)
        return genelace.build(study, hold_out=data.seeds).network

    from_files = network(tmp_path / "counts.csv", tmp_path / "pairs.csv", tmp_path / "known.gmt")
    pd.testing.assert_frame_equal(network(data.counts, pairs, data.pathways), from_files)


def test_modules_are_as_good_as_igraphs():
    import random

    import igraph

    result = genelace.build(genelace.datasets.simulated().counts.sample(frac=1, axis=1, random_state=1).iloc[:, :12])
    links = result.network.assign(weight=lambda table: (1 + np.exp(4.6 - table["score"])) ** -1.5)
    ends = pd.concat([links["gene_a"], links["gene_b"]]).sort_index(kind="stable")
    links = links.loc[ends[ends.groupby(ends.to_numpy()).cumcount() < 10].index.unique()]
    graph = igraph.Graph.TupleList(links[["gene_a", "gene_b", "weight"]].itertuples(index=False), weights=True)
    module_of = result.modules().genes.set_index("gene")["module"]
    random.seed(1)
    theirs = graph.community_leiden("modularity", "weight", 1200 / 350, n_iterations=3).membership
    ours = [int(module_of.get(name, 0)) for name in graph.vs["name"]]
    assert graph.modularity(ours, "weight", 1200 / 350) > 0.99 * graph.modularity(theirs, "weight", 1200 / 350)
