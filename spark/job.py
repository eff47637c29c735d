"""Counts, scores or filters a corpus on Apache Spark, by piping each partition through nlp.

    spark-submit job.py count  INPUT OUTPUT --order 5 [options of nlp count]
    spark-submit job.py score  INPUT OUTPUT --model MODEL [options of nlp score]
    spark-submit job.py filter INPUT OUTPUT --model MODEL [options of nlp filter]

The part files in OUTPUT, joined in the order of their names, are what nlp writes on one machine.
"""

import argparse
import codecs
import os
import re
import shlex
import subprocess
import sys
import tempfile
import uuid

from pyspark import SparkFiles
from pyspark.accumulators import AddingAccumulatorParam
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

BLOCK_BYTES = 1 << 20
# What a folder may hold beside its text: hidden files, and the records of the job that wrote it.
NOT_TEXT = re.compile(r"\.|_(SUCCESS|temporary|spark_metadata)$|_(started|committed)_")


def piped(command, files, options, notices):
    """The function that runs a command on a partition, and yields its output in blocks of lines.

    RDD.pipe would hand over text, in which Spark has replaced bytes that are not UTF-8, and would
    make a Python object of every line that comes back.
    """

    def run(rows):
        paths = [flag + SparkFiles.get(os.path.basename(path)) for flag, path in files]
        with tempfile.TemporaryFile() as text, tempfile.TemporaryFile() as errors:
            # nlp drops one byte-order mark at the start, which must not be one from inside a file.
            text.write(codecs.BOM_UTF8)
            text.writelines(row[0] + b"\n" for row in rows)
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
    parser.add_argument("task", choices=["count", "score", "filter"])
    parser.add_argument("input", help="a file, a folder or a pattern of UTF-8 text, or .gz or .zst")
    parser.add_argument("output", help="a folder that does not exist yet")
    for flag, meaning in {
        "--model": "score, filter: the model, which is sent to each executor",
        "--against": "filter: the general model, sent likewise",
        "--tokenizer": "a name, or a file that is sent likewise",
        "--tokenizer-from": "count: a model, sent likewise",
        "--memory": "count: the memory of each task (default: 1G)",
        "--threads": "score, filter: the threads of each task (default: 1)",
        "--nlp": "the command that runs nlp on an executor (default: nlp)",
    }.items():
        parser.add_argument(flag, action=Once, help=meaning)
    parser.add_argument("--buckets", action=Once, nargs="?", const="", help="filter: CUT,CUT")
    arguments, options = parser.parse_known_args()
    if (arguments.model is None) != (arguments.task == "count"):
        parser.error("score and filter need --model, and count takes none")
    flags = {option.split("=")[0] if option.startswith("--") else option[:2] for option in options}
    if arguments.buckets == "" or "--keep-best" in flags:
        parser.error(
            "each partition would be ranked alone; run nlp filter --buckets on a sample, and give"
            " its cut-offs as --buckets CUT,CUT or --maximum-perplexity"
        )
    # Running text would be cut where partitions end, unless each line is a document.
    has_documents = arguments.task == "filter" or "--field" in flags
    refused = {"-o", "--output", "--encoding", "--summary"} | (set() if has_documents else {"--prose"})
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

    is_count = arguments.task == "count"
    passed = {
        "--tokenizer": not is_tokenizer_file and arguments.tokenizer,
        "--buckets": arguments.buckets,
        "--memory": arguments.memory or (is_count and "1G"),
        # Spark already runs a task on each core.
        "--threads": arguments.threads or (not is_count and "1"),
    }
    options += [f"{flag}={value}" for flag, value in passed.items() if value]
    options += {"count": ["--allow-empty"], "score": [], "filter": ["--no-summary"]}[arguments.task]
    return arguments, files, options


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
    run = piped([*shlex.split(arguments.nlp or "nlp"), arguments.task], files, options, notices)

    copies = f"{arguments.output.rstrip('/')}-{uuid.uuid4()}"
    try:
        patterns = [readable(spark, name, copies) for name in names]
        if arguments.task == "count":
            lines = read_lines(spark, patterns)
        else:
            # One at a time, or Spark would put the largest file first.
            lines = context.union([read_lines(spark, pattern) for pattern in patterns])
        blocks = spark.createDataFrame(lines.mapPartitions(run), "value string")
        (sum_counts(blocks) if arguments.task == "count" else blocks).write.text(arguments.output)
    finally:
        folder, system = hadoop_path(spark, copies)
        system.delete(folder, True)
    sys.stderr.write(notices.value)
    spark.stop()


if __name__ == "__main__":
    main()
