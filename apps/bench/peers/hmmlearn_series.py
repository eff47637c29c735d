"""hmmlearn on models of measurements and counts, as @nlp's JSON holds them."""
import json
import logging
import os
import sys
import time
import warnings

# One thread, as on our side. NumPy reads these when it loads.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import numpy as np
from hmmlearn import hmm

logging.disable()
warnings.simplefilter("ignore")

ATTRIBUTES = {
    "means": "means_",
    "variances": "covars_",
    "covariances": "covars_",
    "weights": "weights_",
    "rates": "lambdas_",
    "probabilities": "emissionprob_",
}


def model_of(tables, **options):
    """The same model in hmmlearn, with priors off."""
    emission = tables["emission"]
    size = len(tables["states"])
    options.update(init_params="", tol=-np.inf)
    if "covariance" in emission:
        options["covariance_type"] = emission["covariance"].replace("diagonal", "diag")
    if emission["kind"] == "gaussian":
        model = hmm.GaussianHMM(size, covars_prior=0, covars_weight=0, **options)
    elif emission["kind"] == "gaussianMixture":
        model = hmm.GMMHMM(size, n_mix=len(emission["weights"][0]), **options)
        if emission["covariance"] == "spherical":
            model.covars_prior = -(np.shape(emission["means"])[-1] + 2) / 2
        # It would run k-means on each fit, and then use none of it.
        model._init = lambda *_: (model._init_covar_priors(), model._fix_priors_shape())
    elif emission["kind"] == "poisson":
        model = hmm.PoissonHMM(size, **options)
    else:
        model = hmm.MultinomialHMM(size, n_trials=emission["trials"], **options)
    model.startprob_ = np.array(tables["initial"])
    model.transmat_ = np.array(tables["transition"])
    for name, attribute in ATTRIBUTES.items():
        if name in emission:
            model.n_features = np.shape(emission.get("means", emission[name]))[-1]
            setattr(model, attribute, np.array(emission[name], dtype=float))
    return model


def seconds_of(case, rows):
    """Each work's log-probability, and its time under the faster `implementation`."""
    works = {
        "Viterbi": lambda model: model.decode(rows)[0],
        "EM": lambda model: model.fit(rows).monitor_.history[0],
    }
    results = {}
    for name, work in works.items():
        times = []
        # Viterbi is the same under both, so its first run is a warm-up.
        for implementation in ("log", "scaling"):
            model = model_of(case["hmm"], implementation=implementation, n_iter=case["steps"])
            start = time.perf_counter()
            try:
                log = work(model)
                times.append(time.perf_counter() - start)
            except ValueError:
                pass  # "scaling" underflows on some data.
        results[name] = {"seconds": min(times), "log": log}
    return results


def default_fits(case, rows):
    """The log-likelihood of a fit with default settings, and of one that may go on as long as ours."""
    logs = []
    for options in ({}, {"n_iter": 200, "tol": 1e-4}):
        model = hmm.GaussianHMM(case["states"], random_state=1, **options)
        try:
            logs.append(model.fit(rows).score(rows))
        except ValueError:
            logs.append(None)
    return logs


if __name__ == "__main__":
    # A line of JSON for each line of JSON. `file` holds the rows, as doubles.
    for line in sys.stdin:
        case = json.loads(line)
        rows = np.fromfile(case["file"]).reshape(-1, case["width"])
        print(json.dumps((seconds_of if "hmm" in case else default_fits)(case, rows)), flush=True)
