"""CCNet's own steps, from a checkout of cc_net on PYTHONPATH, and what the pipeline suite needs of Python.

python3 ccnet.py prepare|score FOLDER
"""

import io
import json
import sys
from pathlib import Path

import cc_net
import sentencepiece
import zstandard
from cc_net import perplexity, text_normalizer

folder = Path(sys.argv[2])


def prepare():
    """Trains the tokenizer, writes the training text as its pieces, and compresses the documents."""
    with open(folder / "train.txt", encoding="utf-8") as file:
        lines = [text_normalizer.normalize(line) for line in file]
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines[::3]),
        model_prefix=folder / "en.sp",
        vocab_size=20000,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    tokenizer = sentencepiece.SentencePieceProcessor(model_file=str(folder / "en.sp.model"))
    with open(folder / "pieces.txt", "w", encoding="utf-8") as file:
        for line in filter(None, lines):
            print(*tokenizer.encode_as_pieces(line), file=file)
    (folder / "crawl.jsonl.zst").write_bytes(zstandard.compress((folder / "crawl.jsonl").read_bytes()))


def score():
    """The steps from "sp" to "drop" of cc_net.mine, in one process."""
    steps = [
        perplexity.MultiSentencePiece({"en": folder / "en.sp.model"}, "text", normalize=True),
        perplexity.DocLM({"en": folder / "en.arpa.bin"}, "tokenized", normalize=False),
        perplexity.PerplexityBucket(Path(cc_net.__file__).parent / "data" / "cutoff.csv"),
        perplexity.DropKeys("tokenized"),
    ]
    for step in steps:
        step.__enter__()
    with zstandard.open(folder / "crawl.jsonl.zst", "rb") as file:
        for line in io.TextIOWrapper(file, encoding="utf-8"):
            document = json.loads(line)
            for step in steps:
                document = step(document)
            print(json.dumps(document, ensure_ascii=False))


{"prepare": prepare, "score": score}[sys.argv[1]]()
