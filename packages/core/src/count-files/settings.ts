// Counts made with other than the default tokenizer say so on a line of their own. It gives their
// number of sentences too, so a mixture with plain counts shows even after `cat` or `sort`.
import { InputError, type Place, SETTINGS_PREFIX } from "@nlp/plumbing";
import { isDefaultReading } from "../text/same-reading.js";
import type { TokenizerSettings } from "../text/tokenizer.js";

/** No bytes at all under the default settings, so that such a file is exactly SRILM's. */
export function settingsLine(tokenizer: TokenizerSettings, sentences: number): Uint8Array {
  const line = `${SETTINGS_PREFIX}${JSON.stringify({ tokenizer, sentences })}\n`;
  return new TextEncoder().encode(isDefaultReading(tokenizer) ? "" : line);
}

export function mixedSettings(place: Place = {}): InputError {
  return new InputError(
    "these counts were not all made with the same tokenizer and normalisation; count each text with the same options",
    place,
  );
}

/** What the settings lines of some count files have said so far. */
export class CountSettings {
  /** Absent if there has been no such line. Only `restoreTokenizer` validates it. */
  tokenizer?: TokenizerSettings;
  sentences = 0;

  /** Returns false if the line is not one of settings. */
  add(line: string, place: Place): boolean {
    if (!line.startsWith(`${SETTINGS_PREFIX}{`)) return false;
    let tokenizer: TokenizerSettings;
    let sentences: number;
    let isSame: boolean;
    try {
      ({ tokenizer, sentences } = JSON.parse(line.slice(SETTINGS_PREFIX.length)));
      isSame = JSON.stringify(tokenizer) === JSON.stringify(this.tokenizer ?? tokenizer);
    } catch {
      throw new InputError("these settings are not valid JSON", place);
    }
    if (typeof tokenizer?.name !== "string" || !Number.isSafeInteger(sentences) || sentences < 1)
      throw new InputError("these settings need a tokenizer and a number of sentences", place);
    if (!isSame) throw mixedSettings(place);
    this.tokenizer = tokenizer;
    this.sentences += sentences;
    return true;
  }

  /** One line that stands for all those added since the last call. */
  takeLine(): Uint8Array {
    const { tokenizer, sentences } = this;
    this.sentences = 0;
    return tokenizer && sentences > 0 ? settingsLine(tokenizer, sentences) : new Uint8Array(0);
  }
}
