import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, NlpError, readText } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { parseObject, refuseOptions } from "@nlp/plumbing";
import { checkPath, fileError, statusOf } from "@nlp/plumbing/node";
import { type Labels, listLabels } from "../alphabet.js";
import type { DecoderOptions } from "../decoder.js";

/** What a file of labels or a saved folder holds. */
export interface SavedDecoder {
  /** For `createDecoder`: the labels, and any weights. */
  options: DecoderOptions;
  /** The folder's language model, for `loadModel`. */
  modelPath?: string;
}

/** pyctcdecode's default price of an unknown spelling, in log10. Here the spelling model charges that part. */
const USUAL_UNKNOWN_OFFSET = -10;

const readJson = async (source: string): Promise<Record<string, unknown>> =>
  parseObject(await readText(textFiles(source)), { source });

function checkedLabels(labels: unknown, source: string): string[] {
  try {
    return listLabels(labels as Labels);
  } catch (error) {
    throw error instanceof NlpError ? new InputError(error.message, { source }) : error;
  }
}

async function readLabels(path: string): Promise<string[]> {
  const json = await readJson(path);
  return checkedLabels(Array.isArray(json.labels) ? json.labels : json, path);
}

async function folderLabels(source: string): Promise<string[]> {
  const [alphabet, vocabulary, added] = ["alphabet", "vocab", "added_tokens"].map((name) =>
    join(source, `${name}.json`),
  );
  if (existsSync(alphabet)) return readLabels(alphabet);
  if (!existsSync(vocabulary))
    throw new InputError("this folder has neither alphabet.json nor vocab.json", { source });
  const more = existsSync(added) ? await readJson(added) : {};
  return checkedLabels({ ...(await readJson(vocabulary)), ...more }, vocabulary);
}

async function readWeights(source: string): Promise<Partial<DecoderOptions>> {
  const {
    alpha,
    beta,
    unk_score_offset: offset = USUAL_UNKNOWN_OFFSET,
    score_boundary: boundaries = true,
  } = await readJson(source);
  const areNumbers =
    typeof alpha === "number" && typeof beta === "number" && typeof offset === "number";
  if (!areNumbers || typeof boundaries !== "boolean") {
    const reason =
      "alpha, beta and unk_score_offset must be numbers, and score_boundary true or false";
    throw new InputError(reason, { source });
  }
  const unknownPenalty = (USUAL_UNKNOWN_OFFSET - offset) * Math.LN10;
  return { modelWeight: alpha, wordBonus: beta, unknownPenalty, boundaries };
}

function findModel(source: string): string {
  const names = readdirSync(source).filter((name) =>
    /^[^.].*\.(arpa|bin|binary|nlm)(\.gz|\.zst)?$/i.test(name),
  );
  if (names.length === 1) return join(source, names[0]);
  const found = names.join(", ") || "none";
  throw new InputError(`this folder must hold one .arpa or .bin model; it has ${found}`, {
    source,
  });
}

/**
 * Reads labels from a JSON file, or a folder that pyctcdecode or Hugging Face's
 * `Wav2Vec2ProcessorWithLM` saved, with its weights.
 */
export async function readSavedDecoder(path: string, ...surplus: []): Promise<SavedDecoder> {
  refuseOptions(surplus.at(0));
  checkPath(path);
  try {
    if (!statusOf(path)?.isDirectory()) return { options: { labels: await readLabels(path) } };
    const labels = await folderLabels(path);
    const folder = join(path, "language_model");
    if (!existsSync(folder)) return { options: { labels } };
    const weights = await readWeights(join(folder, "attrs.json"));
    return { options: { labels, ...weights }, modelPath: findModel(folder) };
  } catch (error) {
    throw fileError(error, path);
  }
}
