import { InputError, readText } from "@nlp/core";
import { textFiles, writeWhole } from "@nlp/core/node";
import { allBytes, isContainer } from "@nlp/plumbing";
import { fileError } from "@nlp/plumbing/node";
import type { AnyHmm, Hmm, Label } from "../chain/tables.js";
import { builtInEmissions } from "../emissions/built-in.js";
import { hmmFromBytes, hmmToBytes } from "../model/binary.js";
import { hmmFromJson, hmmToJson } from "../model/json.js";
import { kindsOf, type ReadHmmOptions } from "../model/saved-emission.js";

/**
 * Reads an HMM from a JSON or binary file, gzipped or not. Its contents tell which it is. It knows every
 * built-in emission, and `emissions` adds your own. `Model` is what you expect, and is not checked.
 */
export async function loadHmm<Model extends AnyHmm = Hmm<Label, Label>>(
  path: string,
  options: ReadHmmOptions = {},
): Promise<NoInfer<Model>> {
  const emissions = { ...builtInEmissions, ...kindsOf(options) };
  const [{ chunks }] = textFiles([path]);
  try {
    const bytes = await allBytes(chunks);
    if (isContainer(bytes)) return hmmFromBytes(bytes, { emissions }) as Model;
    const text = await readText([bytes]).catch(({ place }: InputError) => {
      throw new InputError(
        "this is neither a binary model nor JSON in UTF-8; save JSON as UTF-8",
        place,
      );
    });
    return hmmFromJson(text, { emissions }) as Model;
  } catch (error) {
    throw fileError(error, path);
  }
}

/** Writes an HMM whole or not at all: as JSON if the name ends in `.json` or `.json.gz`. */
export async function saveHmm(hmm: AnyHmm, path: string): Promise<void> {
  await writeWhole(path, [/\.json(\.gz)?$/i.test(path) ? hmmToJson(hmm) : hmmToBytes(hmm)]);
}
