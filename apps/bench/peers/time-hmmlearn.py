"""Times hmmlearn on the model and sequences in a JSON file. Usage: FILE"""
import json
import logging
import os
import sys
import time

# One thread, as on our side. NumPy reads these when it loads.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import numpy as np
from hmmlearn.hmm import CategoricalHMM

logging.disable()
with open(sys.argv[1]) as file:
    case = json.load(file)
tables = {name: np.array(case["hmm"][name]) for name in ("initial", "transition", "emission")}
observations = np.concatenate(case["sequences"])[:, None]
lengths = [len(sequence) for sequence in case["sequences"]]


def new_model():
    states, symbols = tables["emission"].shape
    model = CategoricalHMM(states, n_features=symbols, implementation="scaling", n_iter=1, init_params="")
    model.startprob_ = tables["initial"]
    model.transmat_ = tables["transition"]
    model.emissionprob_ = tables["emission"]
    return model


works = {
    "Viterbi": lambda model: model.decode(observations, lengths)[0],
    "likelihood": lambda model: model.score(observations, lengths),
    "posteriors": lambda model: model.score_samples(observations, lengths)[0],
    "Baum-Welch step": lambda model: model.fit(observations, lengths).monitor_.history[0],
}
results = {}
for name, work in works.items():
    # The first run warms up.
    for _ in range(2):
        model = new_model()
        start = time.perf_counter()
        log = work(model)
        seconds = time.perf_counter() - start
    results[name] = {"seconds": seconds, "log": log}
print(json.dumps(results))
