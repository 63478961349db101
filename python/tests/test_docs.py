"""Runs the manual's examples."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def blocks(page, language):
    return "\n".join(re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))


def test_the_python_page_shows_its_real_output():
    examples = doctest.DocTestParser().get_doctest(blocks("python.md", "pycon"), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert failed == 0 and tried > 10


@pytest.mark.skipif("GENELACE_DATA" not in os.environ, reason="needs the real data")
def test_the_cookbook_runs_and_shows_its_real_columns(program, tmp_path):
    (tmp_path / "data").symlink_to(os.environ["GENELACE_DATA"])
    (tmp_path / "benchmarks").symlink_to(ROOT / "benchmarks")
    environment = os.environ | {"PATH": f"{Path(program.path).parent}:{os.environ['PATH']}"}
    steps = re.split(r"^\$ ", blocks("cookbook.md", "console"), flags=re.MULTILINE)[1:]
    assert len(steps) > 10
    for command, *shown in (step.strip().splitlines() for step in steps):
        done = subprocess.run(["bash", "-c", command], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0 and "genelace: " not in done.stderr, command
        printed = [*done.stderr.splitlines(), *done.stdout.splitlines()]
        assert len(printed) == len(shown), command
        if "\t" in done.stdout:
            assert done.stdout.splitlines()[0].split() in [line.split() for line in shown], command
