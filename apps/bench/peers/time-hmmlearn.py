"""Times hmmlearn on each model and its sequences in a JSON file. Usage: FILE"""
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

WORKS = {
    "Viterbi": lambda model, *data: model.decode(*data)[0],
    "likelihood": lambda model, *data: model.score(*data),
    "posteriors": lambda model, *data: model.score_samples(*data)[0],
    "Baum-Welch step": lambda model, *data: model.fit(*data).monitor_.history[0],
}


def time_work(work, hmm, sequences):
    states, symbols = np.shape(hmm["emission"])
    # "scaling" is the faster implementation for the sums, and Viterbi is the same in both.
    model = CategoricalHMM(states, n_features=symbols, implementation="scaling", n_iter=1, init_params="")
    model.startprob_ = np.array(hmm["initial"])
    model.transmat_ = np.array(hmm["transition"])
    model.emissionprob_ = np.array(hmm["emission"])
    data = np.concatenate(sequences)[:, None], [len(sequence) for sequence in sequences]
    start = time.perf_counter()
    log = work(model, *data)
    return {"seconds": time.perf_counter() - start, "log": log}


def time_case(case):
    return {name: time_work(work, **case) for name, work in WORKS.items()}


with open(sys.argv[1]) as file:
    cases = json.load(file)
# The first run warms up.
time_case(cases[0])
print(json.dumps([time_case(case) for case in cases]))
