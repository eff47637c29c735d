"""Trains on, counts, scores or filters a corpus on Apache Spark, by running nlp on each partition.

    spark-submit job.py train  INPUT OUTPUT --order 5 [options of nlp train]
    spark-submit job.py count  INPUT OUTPUT --order 5 [options of nlp count]
    spark-submit job.py score  INPUT OUTPUT --model MODEL [options of nlp score]
    spark-submit job.py filter INPUT OUTPUT --model MODEL [options of nlp filter]

The part files in OUTPUT, joined in the order of their names, are what nlp writes on one machine.
"""

import argparse
import codecs
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

from pyspark import SparkFiles, StorageLevel
from pyspark.accumulators import AddingAccumulatorParam
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

BLOCK_BYTES = 1 << 20
MOST_IN_A_ROW = 2**32 - 1
# What a folder may hold beside its text: hidden files, and the records of the job that wrote it.
NOT_TEXT = re.compile(r"\.|_(SUCCESS|temporary|spark_metadata)$|_(started|committed)_")


def write_lines(file, rows):
    # nlp drops one byte-order mark at the start, which must not be one from inside a file.
    file.write(codecs.BOM_UTF8)
    file.writelines(row[0] + b"\n" for row in rows)


def piped(command, files, options, notices):
    """The function that runs a command on a partition, and yields its output in blocks of lines.

    RDD.pipe would hand over text, in which Spark has replaced bytes that are not UTF-8, and would
    make a Python object of every line that comes back.
    """

    def run(rows):
        paths = [flag + SparkFiles.get(os.path.basename(path)) for flag, path in files]
        with tempfile.TemporaryFile() as text, tempfile.TemporaryFile() as errors:
            write_lines(text, rows)
            text.seek(0)
            with subprocess.Popen(
                command + paths + options, stdin=text, stdout=subprocess.PIPE, stderr=errors
            ) as process:
                while lines := process.stdout.readlines(BLOCK_BYTES):
                    yield (b"".join(lines).decode().removesuffix("\n"),)
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            if process.returncode != 0:
                raise RuntimeError(f"nlp ended with status {process.returncode}: {said}")
            notices.add(said)

    return run


def hadoop_path(spark, name):
    """A path, and its file system."""
    path = spark._jvm.org.apache.hadoop.fs.Path(name)
    return path, path.getFileSystem(spark._jsc.hadoopConfiguration())


def list_files(spark, pattern):
    """The files of a name, a folder or a pattern, each once and in the order of their names."""
    path, system = hadoop_path(spark, pattern)

    def files_in(status):
        if status.isFile():
            return [status.getPath().toString()]
        inside = system.listStatus(status.getPath())
        texts = [entry for entry in inside if not NOT_TEXT.match(entry.getPath().getName())]
        return [name for entry in texts for name in files_in(entry)]

    if system.exists(path):
        matches = [system.getFileStatus(path)]
    else:
        # As in a shell, only a pattern that opens with a dot matches a hidden file.
        matches = [
            status
            for status in system.globStatus(path) or []
            if path.getName().startswith(".") or not status.getPath().getName().startswith(".")
        ]
    return sorted({name for status in matches for name in files_in(status)})


def readable(spark, name, copies):
    """A pattern by which Spark reads just this file.

    Spark skips a name that opens with _ or a dot, however it is given, so such a file is copied.
    """
    path, system = hadoop_path(spark, name)
    if path.getName().startswith(("_", ".")):
        name = f"{copies}/{uuid.uuid4()}{path.getName()}"
        copy, copy_system = hadoop_path(spark, name)
        spark._jvm.org.apache.hadoop.fs.FileUtil.copy(
            system, path, copy_system, copy, False, spark._jsc.hadoopConfiguration()
        )
    return re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", name)


def read_lines(spark, patterns):
    """Lines as bytes. Only a line feed ends one, as in nlp."""
    return spark.read.text(patterns, lineSep="\n").select(F.col("value").cast("binary")).rdd


def sum_counts(blocks):
    """Sums the lines of count files, and sorts them by bytes, which is Spark's own order."""
    line = F.col("line")
    # A line of settings has no tab, and ends in its number of sentences and a brace.
    is_row = line.contains("\t")
    rows = blocks.select(F.explode(F.split("value", "\n")).alias("line")).select(
        is_row.alias("is_row"),
        F.when(is_row, F.concat(F.substring_index(line, "\t", 1), F.lit("\t")))
        .otherwise(F.regexp_replace(line, r"\d+\}$", ""))
        .alias("key"),
        F.when(is_row, F.substring_index(line, "\t", -1))
        .otherwise(F.regexp_extract(line, r"(\d+)\}$", 1))
        .cast("long")
        .alias("count"),
    )
    sums = rows.groupBy("is_row", "key").agg(F.sum("count").cast("string").alias("sum"))
    end = F.when(F.col("is_row"), "").otherwise("}")
    return sums.orderBy("is_row", "key").select(F.concat("key", "sum", end))


def write_mail(folder, shard, mail):
    """Joins what each sender left for a box into one file, whatever order its blocks arrive in."""
    starts, ends = {}, {}
    for _shard, (box, sender, offset, size, data) in mail:
        path = Path(folder, f"{box}-{shard}-0")
        if (box, sender) not in starts:
            starts[box, sender] = ends.get(box, 0)
            ends[box] = starts[box, sender] + size
            path.touch()
        with path.open("r+b") as file:
            file.seek(starts[box, sender] + offset)
            file.write(data)


def shard_job(command, stage, reads):
    """The function that does one job of a stage. It yields mail by shard, and last its result."""

    def run(shard, inbox):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "stage").write_bytes(stage.value)
            if reads:
                write_mail(folder, shard, inbox)
            else:
                with (folder / "text").open("wb") as text:
                    write_lines(text, inbox)
            job = subprocess.run([*command, name, f"--job={shard}"], capture_output=True)
            if job.returncode != 0:
                said = job.stderr.decode(errors="replace")
                raise RuntimeError(f"nlp ended with status {job.returncode}: {said}")
            sender, boxes = uuid.uuid4().bytes, set()
            for path in folder.glob("*-*-0"):
                box, target, _thread = path.name.split("-")
                if box in reads:
                    continue
                boxes.add(box)
                size, offset = path.stat().st_size, 0
                with path.open("rb") as file:
                    # Blocks of ARPA text must end with a line.
                    while data := file.read(BLOCK_BYTES) + file.readline():
                        yield int(target), (box, sender, offset, size, data)
                        offset += len(data)
            yield shard, ("result", boxes, (folder / f"result{shard}").read_bytes())

    return run


def mail_in(rdd, boxes):
    return rdd.filter(lambda record: record[1][0] in boxes)


def write_unigrams(path, counts):
    with path.open("wb") as file:
        for (line,) in counts.toLocalIterator():
            word, tab, count = line.rpartition("\t")
            # A row holds 32 bits, and one that is 0 keeps the next from being added to it.
            while tab and int(count) > MOST_IN_A_ROW:
                file.write(f"{word}\t{MOST_IN_A_ROW}\n{word}\t0\n".encode())
                count = int(count) - MOST_IN_A_ROW
            file.write(f"{word}{tab}{count}\n".encode())


def train(context, lines, unigrams, command):
    """The blocks of the ARPA file. An nlp on the driver says which stages to run, and Spark does the rest."""
    sent, texts = [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_unigrams(folder / "unigrams", unigrams)
        direct = [*command, name, f"--partitions={lines.getNumPartitions()}"]
        with subprocess.Popen(direct, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as director:
            for line in director.stdout:
                if not line.startswith(b"stage "):
                    sys.stdout.write(line.decode())
                    continue
                stage = json.loads(line.removeprefix(b"stage "))
                reads = set(stage["reads"])
                inbox = lines
                if reads:
                    mail = [mail_in(rdd, reads) for rdd, boxes in sent if boxes & reads]
                    inbox = context.union(mail or [context.emptyRDD()]).partitionBy(stage["shards"], int)
                job = shard_job(command, context.broadcast((folder / "stage").read_bytes()), reads)
                outbox = inbox.mapPartitionsWithIndex(job).persist(StorageLevel.DISK_ONLY)
                results = mail_in(outbox, {"result"}).collect()
                for shard, (_box, _boxes, result) in results:
                    (folder / f"result{shard}").write_bytes(result)
                for rdd, boxes in sent:
                    if boxes:
                        boxes -= reads - set(stage["keeps"])
                        if not boxes:
                            rdd.unpersist()
                boxes = {box for _shard, (_box, own, _result) in results for box in own}
                sent.append((outbox, boxes))
                texts += [mail_in(outbox, {box}) for box in boxes if box.startswith("text")]
                director.stdin.write(b"done\n")
                director.stdin.flush()
    if director.returncode != 0:
        sys.exit(director.returncode)
    return context.union(texts).map(lambda record: (record[1][4].decode().removesuffix("\n"),))


class Once(argparse.Action):
    """Refuses a second value, as nlp does."""

    def __call__(self, parser, namespace, value, flag=None):
        if getattr(namespace, self.dest) is not None:
            parser.error(f"{flag} can be given only once")
        setattr(namespace, self.dest, value)


def parse_arguments():
    """The job's own arguments, the files to send with their flags, and the other options of nlp."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("task", choices=["train", "count", "score", "filter"])
    parser.add_argument("input", help="a file, a folder or a pattern of UTF-8 text, or .gz or .zst")
    parser.add_argument("output", help="a folder that does not exist yet")
    for flag, meaning in {
        "--model": "score, filter: the model, which is sent to each executor",
        "--against": "filter: the general model, sent likewise",
        "--tokenizer": "a name, or a file that is sent likewise",
        "--tokenizer-from": "train, count: a model, sent likewise",
        "--memory": "train, count: the memory of each task (default: 1G)",
        "--threads": "score, filter: the threads of each task (default: 1)",
        "--nlp": "the command that runs nlp on an executor (default: nlp)",
    }.items():
        parser.add_argument(flag, action=Once, help=meaning)
    parser.add_argument("--buckets", action=Once, nargs="?", const="", help="filter: CUT,CUT")
    arguments, options = parser.parse_known_args()
    is_count = arguments.task in ("train", "count")
    if (arguments.model is None) != is_count:
        parser.error("score and filter need --model, and train and count take none")
    flags = {option.split("=")[0] if option.startswith("--") else option[:2] for option in options}
    if arguments.buckets == "" or "--keep-best" in flags:
        parser.error(
            "each partition would be ranked alone; run nlp filter --buckets on a sample, and give"
            " its cut-offs as --buckets CUT,CUT or --maximum-perplexity"
        )
    # Running text would be cut where partitions end, unless each line is a document.
    has_documents = arguments.task == "filter" or "--field" in flags
    refused = {"-o", "--output", "--encoding", "--summary", "--counts"}
    refused |= set() if has_documents else {"--prose"}
    for flag in sorted(flags & refused):
        parser.error(f"{flag} cannot be used on partitions")

    is_tokenizer_file = re.search(r"[./\\]", arguments.tokenizer or "")
    given = {
        "": arguments.model,
        "--against=": arguments.against,
        "--tokenizer-from=": arguments.tokenizer_from,
        "--tokenizer=": is_tokenizer_file and arguments.tokenizer,
    }
    files = [(flag, path) for flag, path in given.items() if path]
    if len({os.path.basename(path) for _flag, path in files}) < len({path for _flag, path in files}):
        parser.error("the files that are sent to the executors need different names")

    passed = {
        "--tokenizer": not is_tokenizer_file and arguments.tokenizer,
        "--buckets": arguments.buckets,
        "--memory": arguments.memory or (is_count and "1G"),
        # Spark already runs a task on each core.
        "--threads": arguments.threads or (not is_count and "1"),
    }
    options += [f"{flag}={value}" for flag, value in passed.items() if value]
    options += {"count": ["--allow-empty"], "filter": ["--no-summary"]}.get(arguments.task, [])
    return arguments, files, options


def split_training_options(options):
    """The options for counting the words, and those for the rest, which learns the tokenizer from them."""
    counting, training = ["--order=1", "--allow-empty"], []
    rest = iter(options)
    for option in rest:
        flag = option.split("=")[0]
        words = [option, next(rest, "")] if option in ("--normalize", "--field") else [option]
        is_tokenizer = flag in ("--tokenizer", "--lowercase", "--drop-punctuation", "--normalize")
        if is_tokenizer or flag in ("--field", "--skip-bad-records", "--prose", "--memory"):
            counting += words
        if not is_tokenizer:
            training += words
    return counting, training


def main():
    arguments, files, options = parse_arguments()
    spark = SparkSession.builder.appName(f"nlp {arguments.task}").getOrCreate()
    context = spark.sparkContext
    for _flag, path in files:
        context.addFile(path)
    names = list_files(spark, arguments.input)
    if not names:
        sys.exit(f"{arguments.input} names no file")
    notices = context.accumulator("", AddingAccumulatorParam(""))
    output, system = hadoop_path(spark, arguments.output)
    if system.exists(output):
        sys.exit(f"{arguments.output} already exists")
    nlp, task = shlex.split(arguments.nlp or "nlp"), arguments.task
    if task == "train":
        options, training = split_training_options(options)
    run = piped([*nlp, "count" if task == "train" else task], files, options, notices)

    copies = f"{arguments.output.rstrip('/')}-{uuid.uuid4()}"
    try:
        patterns = [readable(spark, name, copies) for name in names]
        if task in ("train", "count"):
            lines = read_lines(spark, patterns)
        else:
            # One at a time, or Spark would put the largest file first.
            lines = context.union([read_lines(spark, pattern) for pattern in patterns])
        blocks = spark.createDataFrame(lines.mapPartitions(run), "value string")
        if task in ("train", "count"):
            blocks = sum_counts(blocks)
        if task == "train":
            arpa = train(context, lines, blocks, [*nlp, "shard", *training])
            blocks = spark.createDataFrame(arpa, "value string")
        blocks.write.text(arguments.output)
    finally:
        folder, system = hadoop_path(spark, copies)
        system.delete(folder, True)
    sys.stderr.write(notices.value)
    spark.stop()


if __name__ == "__main__":
    main()
