import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A small SentencePiece or Hugging Face file, trained on a few sentences about a cat and a dog. */
export const tokenizerPath = (name: string): string =>
  fileURLToPath(new URL(`../packages/core/fixtures/${name}`, import.meta.url));

export const tokenizerBytes = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(tokenizerPath(name)));
