import { InputError, OptionError, quote } from "@nlp/plumbing";
import { completeNormalization, FORMS } from "./normalization.js";
import { readingDifference } from "./same-reading.js";
import { readSegmenter } from "./segmenter.js";
import {
  BUILT_IN,
  createTokenizer,
  type TextOptions,
  Tokenizer,
  type TokenizerSettings,
} from "./tokenizer.js";

const FROM_FILES = ["sentencepiece", "huggingface"];

function checkSettings(saved: unknown): TokenizerSettings {
  const { name, custom, merges, normalization, asciiSpaces, file } = Object(saved);
  const { form, lowercase, dropPunctuation } = Object(normalization);
  const isMerge = (merge: unknown): boolean =>
    Array.isArray(merge) && merge.length === 2 && merge.every((part) => typeof part === "string");
  const isFlag = (flag: unknown): boolean => flag === undefined || typeof flag === "boolean";
  const names: readonly string[] = typeof file === "string" ? FROM_FILES : BUILT_IN;
  const isValid =
    (custom ? typeof name === "string" : names.includes(name)) &&
    FORMS.includes(form) &&
    [lowercase, dropPunctuation, asciiSpaces].every(isFlag) &&
    (merges === undefined || (Array.isArray(merges) && merges.every(isMerge)));
  if (!isValid) throw new InputError("the tokenizer's settings are malformed");
  const complete = completeNormalization({ form, lowercase, dropPunctuation });
  if (custom) return { name, custom: true, normalization: complete };
  if (names === FROM_FILES) return { name, normalization: complete, file };
  return {
    name,
    ...(merges && { merges }),
    normalization: complete,
    ...(asciiSpaces && { asciiSpaces }),
  };
}

/**
 * The tokenizer whose `settings` were saved or sent to another thread. Malformed ones are an
 * `InputError`, and so are those of your own function, which they do not hold.
 */
export function restoreTokenizer(saved: unknown): Tokenizer {
  const settings = checkSettings(saved);
  const { name, custom, normalization, file } = settings;
  if (custom) {
    throw new InputError(
      `the model was trained with a custom tokenizer named ${quote(name)}; load it in code, passing that tokenizer`,
    );
  }
  const segmenter = file === undefined ? undefined : readSegmenter(name, file, normalization);
  return new Tokenizer(settings, { segmenter });
}

/** The saved tokenizer. `options` may repeat its settings, and must hand back a user's function. */
export function agreedTokenizer(saved: unknown, options: TextOptions): Tokenizer {
  const settings = checkSettings(saved);
  const { tokenizer: named = settings.name } = options;
  const stated = Object.entries(options.normalization ?? {}).filter(([, is]) => is !== undefined);
  const normalization = completeNormalization({
    ...settings.normalization,
    ...Object.fromEntries(stated),
  });
  const given =
    typeof named === "string"
      ? undefined
      : createTokenizer(named instanceof Tokenizer ? options : { tokenizer: named, normalization });
  if (settings.custom && given?.settings.name !== settings.name) return restoreTokenizer(settings);
  const wanted = given?.settings ?? { ...settings, name: named as string, normalization };
  const difference = readingDifference(wanted, settings);
  if (!difference) return given && !settings.asciiSpaces ? given : restoreTokenizer(settings);
  throw new OptionError(
    given || named !== settings.name ? "tokenizer" : "normalization",
    `differs from what is saved with the model or counts, in ${difference}; leave it out`,
  );
}
