import contextlib
import gc
import logging
import signal

import anndata
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import genelace

data = genelace.datasets.simulated()


def network_of(*arguments, **keys):
    return genelace.build(genelace.Study().add_expression(*arguments, **keys)).network


def test_every_form_of_a_matrix_gives_the_same_network():
    counts = data.counts.iloc[:300]
    expected = network_of(counts)
    values = counts.to_numpy(np.float32)
    halves = np.vstack([values.T // 2, values.T - values.T // 2])
    cells = anndata.AnnData(
        np.zeros_like(halves),
        obs=pd.DataFrame({"donor": [*counts.columns] * 2}, index=[f"cell{i}" for i in range(120)]),
        var=pd.DataFrame(index=counts.index),
        layers={"raw": sparse.csr_matrix(halves)},
    )
    for network in [
        network_of(counts.reset_index()),
        network_of(counts.astype("Int64")),
        network_of(np.asfortranarray(values), genes=counts.index),
        network_of(sparse.csc_matrix(values), genes=counts.index),
        network_of(anndata.AnnData(counts.T.astype(np.float32))),
        network_of(cells, layer="raw", pool="donor"),
    ]:
        pd.testing.assert_frame_equal(network, expected)


def test_a_setting_may_be_numpys_boolean():
    pairs = [("TP53", "MDM2"), ("TP53", "ATM")]
    assert len(genelace.build(genelace.Study().add_interactions(pairs, physical=np.True_)).genes) == 3


def test_correlate_matches_numpy():
    rows = np.random.RandomState(1).normal(size=(50, 12))
    found = genelace.correlate(rows, top=20)
    ends = found[["gene_a", "gene_b"]].astype(int)
    np.testing.assert_allclose(found["r"], np.corrcoef(rows)[ends["gene_a"], ends["gene_b"]], atol=1e-5)
    np.testing.assert_allclose(found["r"], np.sort(np.corrcoef(rows)[np.triu_indices(50, 1)])[::-1][:20], atol=1e-5)


def test_a_result_converts_to_a_matrix_that_can_be_given_back():
    matrix = data.result.to_scipy(top=500)
    again = genelace.build(genelace.Study().add_scores(matrix, genes=data.result.genes["gene"]))
    assert again.data_sets["links"][0] == 500


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: genelace.build(genelace.Study()), "no .*evidence"),
        (lambda: genelace.build(np.ones((3, 5))), "give `genes`"),
        (lambda: genelace.build(pd.DataFrame()), "empty"),
        (lambda: genelace.build(data.counts.assign(note="text")), "only numbers"),
        (lambda: genelace.build(data.counts.iloc[:, :3]), "no data set links"),
        (lambda: genelace.build(data.counts, method="lerned"), "did you mean 'learned'"),
        (lambda: genelace.build(genelace.Study().add_expression(data.counts, scale="count")), "did you mean 'counts'"),
        (lambda: genelace.Study().add_expression(np.ones((3, 5)), genes=["a"]), "for 1 genes"),
        (lambda: genelace.Study().add_scores({"a": ["x"], "b": ["y"], "c": [1], "d": [2]}), "column of scores"),
        (lambda: genelace.Study().add_expression("counts.csv", layer="raw"), "layer can be used only with data in"),
        (lambda: genelace.Study().add_scores("pairs.csv", genes=["a"]), "genes can be used only with data in"),
        (lambda: data.result.modules().activity("counts.csv", pool="donor"), "pool can be used only with data in"),
        (lambda: genelace.build(genelace.Study().set("evidence", name="a").add_expression(data.counts)), "kind"),
        (lambda: data.signed_paths.changes, "no `previous`"),
        (lambda: data.result.rank([]), "empty"),
        (lambda: data.result.rank(["nonesuch"]), "known genes"),
        (lambda: data.result.rank(data.seeds, top=-1), "whole number"),
        (lambda: data.result.rank_scores({"G0001": 1.0, "G0002": 2.0}), "100 are needed"),
        (lambda: data.result.modules(resolution=float("nan")), "resolution is a number from 0.001 to 1000"),
        (lambda: data.result.enrich(data.seeds, fdr=5), "fdr is a number from 0 to 1"),
        (lambda: data.result.groups(min_probability=-0.1), "min_probability is a number from 0 to 1"),
        (lambda: data.result.subnetwork(data.seeds, least=float("nan")), "least is a number"),
        (lambda: data.result.why("G0001", "G0001"), "both names"),
    ],
)
def test_bad_input_has_a_clear_error(call, message):
    with pytest.raises(genelace.Error, match=message):
        call()


def test_awkward_values_never_crash():
    random = np.random.RandomState(2)
    values = [0, 1, -1, 1e38, 1e-38, np.nan, np.inf, -np.inf, 2.5, 7]
    answered = 0
    for _ in range(60):
        cells = random.choice(random.choice(values, 4), (random.randint(1, 40), random.randint(1, 12)))
        frame = pd.DataFrame(cells, random.choice(["a", "A", "", "\0", "=1", *"bcdefghijkl"], len(cells)))
        for add in genelace.Study.add_expression, genelace.Study.add_profiles:
            with contextlib.suppress(genelace.Error):
                result = genelace.build(add(genelace.Study(), frame))
                result.modules().activity(), result.vectors(), result.rank(result.genes["gene"][:3])
                answered += 1
    assert answered > 10


def test_objects_keep_what_they_need_alive():
    study = genelace.Study().add_expression(data.counts[:200].to_numpy(np.float32), genes=data.counts.index[:200])
    gc.collect()
    modules = genelace.build(study).modules()
    del study
    gc.collect()
    assert len(modules.activity()) == len(modules.summary) == 10


def test_a_result_without_its_report_can_be_shown(tmp_path):
    data.result.save(tmp_path / "result")
    (tmp_path / "result/report.html").unlink()
    result = genelace.load(tmp_path / "result")
    assert "1,200 genes" in repr(result) and "1,200 genes" in result._repr_html_()


def test_saving_never_replaces_an_input(tmp_path):
    data.result.save(tmp_path / "result")
    study = genelace.Study(names=tmp_path / "result/genes.tsv").add_expression(data.counts[:100])
    with pytest.raises(genelace.Error, match="its own input"):
        genelace.build(study).save(tmp_path / "result")
    tables = {
        "binding": pd.DataFrame({"factor": ["GAL4"] * 2, "target": ["GAL1", "GAL7"]}),
        "deletions": pd.DataFrame({"deleted": ["GAL4"] * 2, "gene": ["GAL1", "GAL7"], "log2_ratio": [-3.0, -2.5]}),
    }
    genelace.infer_pathways(**tables).save(tmp_path / "paths")
    again = genelace.infer_pathways(genelace.Study(names=tmp_path / "paths/genes.tsv"), **tables)
    with pytest.raises(genelace.Error, match="its own input"):
        again.save(tmp_path / "paths")


def test_an_index_of_numbers_is_the_genes_only_if_no_column_is():
    result = genelace.build(data.counts.set_axis(range(5001, 5001 + len(data.counts))))
    scores = pd.DataFrame(np.random.RandomState(1).normal(size=(300, 2)), range(5001, 5301), ["baseMean", "stat"])
    expected = result.rank_scores(scores.rename_axis("gene"))
    pd.testing.assert_frame_equal(result.rank_scores(scores), expected)
    filtered = scores.assign(gene=scores.index).set_axis(range(7, 307))
    pd.testing.assert_frame_equal(result.rank_scores(filtered), expected)


def test_groups_with_no_term_still_have_columns_of_numbers():
    groups = genelace.build(data.counts[:100]).groups()
    assert len(groups) > 0 and groups["fdr"].isna().all() and groups["hits"].isna().all()


def test_notes_are_logged_and_names_stay_text(caplog):
    with caplog.at_level(logging.INFO, "genelace"):
        data.result.rank([*data.seeds, "nonesuch"])
    assert "nonesuch" in caplog.text and "a clear signal" in caplog.text
    result = genelace.build(genelace.Study().add_expression(data.counts[:100], name="<b>x"))
    assert "&lt;b&gt;x" in result._repr_html_() and "<b>" not in result._repr_html_()


def test_ctrl_c_stops_a_long_call():
    def interrupt(*_):
        raise KeyboardInterrupt

    rows = np.random.RandomState(1).normal(size=(200_000, 60)).astype(np.float32)
    study = genelace.Study().add_expression(rows, genes=[f"g{i}" for i in range(len(rows))])
    earlier = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, 0.5)
    try:
        with pytest.raises(KeyboardInterrupt):
            genelace.build(study)
    finally:
        signal.signal(signal.SIGALRM, earlier)
    assert len(data.result.rank(data.seeds, top=1)) == 1
