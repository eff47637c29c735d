// Settings that ARPA has no place for go in comments before \data\, which other toolkits skip.
import { InputError, isDefaultReading, type TokenizerSettings } from "@nlp/core";
import { SETTINGS_PREFIX } from "@nlp/plumbing";
import type { NgramModel } from "../model.js";

/** Only what differs from the defaults. */
export interface ArpaSettings {
  tokenizer?: TokenizerSettings;
  closed?: boolean;
  normalized?: boolean;
}

export function settingsLines({
  tokenizer,
  vocabulary,
  normalized,
}: Pick<NgramModel, "tokenizer" | "vocabulary" | "normalized">): string {
  const settings = [
    !isDefaultReading(tokenizer.settings) && { tokenizer: tokenizer.settings },
    vocabulary.closed && { closed: true },
    !normalized && { normalized },
  ];
  return settings
    .map((setting) => (setting ? `${SETTINGS_PREFIX}${JSON.stringify(setting)}\n` : ""))
    .join("");
}

/** The settings on a line before `\data\`. Most such lines are prose, and have none. */
export function parseSettingsLine(line: string): ArpaSettings {
  if (!line.startsWith(`${SETTINGS_PREFIX}{`)) return {};
  try {
    return JSON.parse(line.slice(SETTINGS_PREFIX.length));
  } catch {
    throw new InputError("these settings are not valid JSON");
  }
}
