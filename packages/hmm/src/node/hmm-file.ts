import { InputError, readText } from "@nlp/core";
import { textFiles, writeWhole } from "@nlp/core/node";
import { allBytes, isContainer } from "@nlp/plumbing";
import { fileError } from "@nlp/plumbing/node";
import type { Hmm, Label } from "../chain/tables.js";
import { hmmFromBytes, hmmToBytes } from "../model/binary.js";
import { hmmFromJson, hmmToJson } from "../model/json.js";

/** Reads an HMM from a JSON or binary file, gzipped or not. Its contents tell which it is. */
export async function loadHmm(path: string): Promise<Hmm<Label, Label>> {
  const [{ chunks }] = textFiles([path]);
  try {
    const bytes = await allBytes(chunks);
    if (isContainer(bytes)) return hmmFromBytes(bytes);
    const text = await readText([bytes]).catch(({ place }: InputError) => {
      throw new InputError(
        "this is neither a binary model nor JSON in UTF-8; save JSON as UTF-8",
        place,
      );
    });
    return hmmFromJson(text);
  } catch (error) {
    throw fileError(error, path);
  }
}

/** Writes an HMM whole or not at all: as JSON if the name ends in `.json` or `.json.gz`. */
export async function saveHmm(hmm: Hmm<Label, Label>, path: string): Promise<void> {
  await writeWhole(path, [/\.json(\.gz)?$/i.test(path) ? hmmToJson(hmm) : hmmToBytes(hmm)]);
}
