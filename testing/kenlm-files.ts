import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that KenLM's `build_binary` made, such as `order4.trie`. */
export const kenlmPath = (name: string): string =>
  fileURLToPath(new URL(`../packages/ngram/fixtures/kenlm/${name}.bin`, import.meta.url));

export const kenlmBytes = (name: string): Uint8Array =>
  Uint8Array.from(readFileSync(kenlmPath(name)));
