import { parseTagged, readTagged, trainTagger } from "@nlp/hmm";
import { modelToBytes, readModel, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { kenlmBytes } from "../../../../testing/kenlm-files.js";
import { translateFailure } from "./known-failures.js";

const model = modelToBytes(train(["el gato"], { order: 2 }));
const tagger = trainTagger(parseTagged("el/DET gato/NOUN")).toBytes();
const row = "1\tel\t_\tDET\t_\t_\t_\t_\t_\t_\n";
const readXpos = (stream) => readTagged(stream, { column: "xpos" });

test.each([
  ['Línea 1: a "el" le falta la etiqueta en la columna XPOS.', readXpos, row],
  ['Línea 1: a "hola" le falta la etiqueta. El archivo', readTagged, "hola\nadiós\n"],
  ["Línea 2: CoNLL-U tiene 10 columnas", readTagged, `${row}2\tgato\t_\n`],
  ["La línea 3 tiene 4 columnas y la primera tiene 3.", readTagged, "a b c\na b c\na b c d\n"],
  ["Solo CoNLL-U tiene columna XPOS", readXpos, "a\tX\n"],
  ['Línea 1: puede que "," lleve', readTagged, '","\tX\n'],
  ["Línea 1: las palabras están escritas como palabra_ETIQUETA", readTagged, "a_X b_Y\n"],
  ["El archivo está dañado", readModel, model.subarray(0, -8)],
  ["El archivo está dañado", readModel, "\\data\\\nngram 1=3\n"],
  ["El archivo no es texto en UTF-8", readTagged, Buffer.from("a/A b/B c/C\n", "utf16le")],
  ["El archivo está dañado", readModel, kenlmBytes("order4.probing").subarray(0, 200)],
  ["El archivo es un modelo", readTagged, model],
  ["Línea 1: las columnas están separadas", readTagged, "el,DET\ngato,NOUN\n"],
  ["La línea 1 no deja claro", readTagged, "1\tel\tDET\n2\tgato\tNOUN\n3\tcome\tVERB\n"],
  ["Las líneas terminan solo", readTagged, "a/A\rb/B\r"],
  ["El archivo está comprimido", readTagged, Buffer.from("PK\x03\x04")],
  ["El archivo no es un modelo", readModel, tagger],
  ["El archivo no es un modelo", readModel, "hola\n"],
])("a dropped file's fault is told in Spanish: %s", async (expected, read, chunk) => {
  const { message } = await read({ name: "file", chunks: [chunk] }).catch((error) => error);
  expect(translateFailure(message, "es")?.slice(0, expected.length), message).toBe(expected);
});
