"""Times one CTC decoder on one thread: time-ctc.py flashlight|pyctcdecode CASE.json

The case names a model and a .npy file of log probabilities, and lists the labels, the model's
words and each utterance's number of frames. Prints the texts and the seconds of decoding as JSON.
"""

import json
import sys
import time

import numpy


def pyctcdecode(case):
    from pyctcdecode import build_ctcdecoder

    decoder = build_ctcdecoder(case["labels"], case["model"], case["words"], alpha=0.3, beta=4.5)
    return decoder.decode


def flashlight(case):
    from flashlight.lib.text import decoder as search
    from flashlight.lib.text.decoder.kenlm import KenLM
    from flashlight.lib.text.dictionary import Dictionary

    column = {label: index for index, label in enumerate(case["labels"])}
    words = [*case["words"], "<unk>"]
    model = KenLM(case["model"], Dictionary(words))
    start = model.start(False)
    trie = search.Trie(len(column), column[" "])
    for index, word in enumerate(case["words"]):
        trie.insert([column[letter] for letter in word + " "], index, model.score(start, index)[1])
    trie.smear(search.SmearingMode.MAX)
    options = search.LexiconDecoderOptions(
        beam_size=100,
        beam_size_token=10,
        beam_threshold=12,
        lm_weight=1,
        word_score=4,
        unk_score=-numpy.inf,
        sil_score=0,
        log_add=False,
        criterion_type=search.CriterionType.CTC,
    )
    decoder = search.LexiconDecoder(
        options, trie, model, column[" "], column[""], len(words) - 1, [], False
    )
    # Its words end with a space, so each utterance gets one more frame, which holds that.
    space = numpy.full((1, len(column)), -30, numpy.float32)
    space[0, column[" "]] = 0

    def decode(frames):
        padded = numpy.concatenate([frames, space])
        best = decoder.decode(padded.ctypes.data, *padded.shape)[0]
        return " ".join(words[index] for index in best.words if index >= 0)

    return decode


with open(sys.argv[2], encoding="utf-8") as file:
    case = json.load(file)
frames = numpy.load(case["frames"]).astype(numpy.float32)
utterances = numpy.split(frames, numpy.cumsum(case["lengths"])[:-1])
decode = {"flashlight": flashlight, "pyctcdecode": pyctcdecode}[sys.argv[1]](case)
began = time.perf_counter()
texts = [decode(utterance) for utterance in utterances]
print(json.dumps({"seconds": time.perf_counter() - began, "texts": texts}))
