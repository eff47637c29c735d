import { proseToLines, readText } from "@nlp/core";
import { evaluateStream as evaluateAnyModel } from "@nlp/info";
import { train } from "@nlp/ngram";
import { evaluateStream, scoreStream } from "@nlp/ngram/node";
import { readDocuments } from "@nlp/tasks";
import { filterStream } from "@nlp/tasks/node";
import { expect, test } from "vitest";

const model = train("el gato", { order: 2 });

test.each(
  Object.entries({
    "info's evaluateStream": (stream) => evaluateAnyModel(model, stream),
    evaluateStream: (stream) => evaluateStream(model, stream),
    scoreStream: (stream) => scoreStream(model, stream).next(),
    filterStream: (stream) => filterStream(model, stream).next(),
    readDocuments,
    proseToLines: (stream) => readText(proseToLines(stream)),
  }),
)("%s refuses n-grams given as text", async (_name, read) => {
  await expect(read(["\\data\\\nngram 1=3\n"])).rejects.toThrow("an ARPA model");
  await expect(read(["</s>\t1\n<s>\t1\nel\t1\n"])).rejects.toThrow("a file of n-grams");
});
