"""Counts, scores or filters a corpus on Apache Spark, by piping each partition through nlp.

    spark-submit job.py count  INPUT OUTPUT --order 5 [options of nlp count]
    spark-submit job.py score  INPUT OUTPUT --model MODEL [options of nlp score]
    spark-submit job.py filter INPUT OUTPUT --model MODEL [options of nlp filter]

The part files in OUTPUT, joined in the order of their names, are what nlp writes on one machine.
"""

import argparse
import codecs
import os
import shlex
import subprocess
import tempfile
from urllib.parse import unquote

from pyspark import SparkFiles
from pyspark.sql import SparkSession
from pyspark.sql import functions as F

BLOCK_BYTES = 1 << 20


def piped(command, models, options):
    """The function that runs a command on a partition, and yields its output in blocks of lines.

    RDD.pipe would hand over text, in which Spark has replaced bytes that are not UTF-8, and would
    make a Python object of every line that comes back.
    """

    def run(rows):
        paths = [flag + SparkFiles.get(os.path.basename(model)) for flag, model in models]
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
            if process.returncode != 0:
                errors.seek(0)
                reason = errors.read().decode(errors="replace")
                raise RuntimeError(f"nlp ended with status {process.returncode}: {reason}")

    return run


def read_lines(spark, path):
    """Lines as bytes. Only a line feed ends one, as in nlp."""
    return spark.read.text(path, lineSep="\n").select(F.col("value").cast("binary"))


def read_in_order(spark, path):
    """The files by name. Spark would put the largest first."""
    files = sorted(unquote(name) for name in read_lines(spark, path).inputFiles())
    return spark.sparkContext.union([read_lines(spark, name).rdd for name in files])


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


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("task", choices=["count", "score", "filter"])
    parser.add_argument("input", help="a file, a folder or a pattern of UTF-8 text, gzipped or not")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--model", help="score, filter: the model, which is sent to each executor")
    parser.add_argument("--against", help="filter: the general model, sent likewise")
    parser.add_argument("--tokenizer-from", help="count: a model, sent likewise")
    parser.add_argument("--nlp", default="nlp", help="the command that runs nlp on an executor")
    parser.add_argument("--memory", default="1G", help="count: the memory of each task")
    arguments, options = parser.parse_known_args()
    if (arguments.model is None) != (arguments.task == "count"):
        parser.error("score and filter need --model, and count takes none")
    # Running text would be cut where partitions end. Filter's --prose keeps within a line.
    refused = {"-o", "--output", "--encoding"}
    if arguments.task != "filter":
        refused.add("--prose")
    for option in options:
        if option.split("=")[0] in refused:
            parser.error(f"{option} cannot be used on partitions")
    return arguments, options


def main():
    arguments, options = parse_arguments()
    spark = SparkSession.builder.appName(f"nlp {arguments.task}").getOrCreate()
    given = {
        "": arguments.model,
        "--against=": arguments.against,
        "--tokenizer-from=": arguments.tokenizer_from,
    }
    models = [(flag, model) for flag, model in given.items() if model]
    for _flag, model in models:
        spark.sparkContext.addFile(model)

    if arguments.task == "count":
        lines = read_lines(spark, arguments.input).rdd
        defaults = ["--allow-empty", "--memory", arguments.memory]
    else:
        lines = read_in_order(spark, arguments.input)
        # Spark already runs a task on each core.
        defaults = ["--threads", "1"]
    run = piped([*shlex.split(arguments.nlp), arguments.task], models, defaults + options)
    blocks = spark.createDataFrame(lines.mapPartitions(run), "value string")
    (sum_counts(blocks) if arguments.task == "count" else blocks).write.text(arguments.output)
    spark.stop()


if __name__ == "__main__":
    main()
