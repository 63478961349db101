"""Made-up data to practise on."""

import tempfile
from functools import cache, cached_property

import numpy as np
import pandas as pd

from . import _core
from ._pathways import Pathways, infer_pathways
from ._result import Result, build
from ._study import Study


class Simulated:
    """An imaginary RNA-seq study of 1,200 genes, in which each run of 20 genes is one pathway.

    counts: genes by 60 samples.
    samples: their traits. Treatment raises the first pathway.
    truth, pathways: all the pathways' genes, and the two thirds of them that are "known".
    seeds, missing: the first pathway's known and unknown genes.
    screen: a noisy score for each gene, which is high in some pathways.
    """

    def __init__(self) -> None:
        random = np.random.RandomState(1)  # This generator is frozen, so the examples' output stays the same.
        genes = [f"G{i + 1:04}" for i in range(1200)]
        names = [f"S{i + 1:02}" for i in range(60)]
        is_treated = np.arange(60) % 2 == 1
        activity = random.normal(size=(60, 60))
        activity[0] += 2 * is_treated - 1
        levels = random.normal(5, 1, (1200, 1)) + 0.4 * activity.repeat(20, 0) + random.normal(0, 0.5, (1200, 60))
        self.counts = pd.DataFrame(random.poisson(np.exp(levels)), genes, names)
        traits = {"treated": np.where(is_treated, "yes", "no"), "age": random.randint(20, 80, 60)}
        self.samples = pd.DataFrame(traits, names)
        self.truth = {f"pathway{i + 1:02}": list(part) for i, part in enumerate(np.reshape(genes, (60, 20)).tolist())}
        self.pathways = {name: members[:13] for name, members in self.truth.items()}
        self.seeds, self.missing = genes[:13], genes[13:20]
        self.screen = pd.Series(random.normal(size=60).repeat(20) + random.normal(size=1200), genes)

    @cached_property
    def result(self) -> Result:
        """The network of those counts and known pathways."""
        return build(Study().add_expression(self.counts).set_reference(self.pathways))

    @cached_property
    def signed_paths(self) -> Pathways:
        """A model of the deletion experiments that `genelace simulate` makes up."""
        with tempfile.TemporaryDirectory() as folder:
            _core.simulate(folder, 1200, 0, 1)
            return infer_pathways(folder)


@cache
def simulated() -> Simulated:
    """The same made-up study each time.

    >>> simulated().counts.shape
    (1200, 60)
    """
    return Simulated()
