import { literal, Raw, uploadCode } from "../code.js";
import { CORPORA } from "../corpora/texts.js";
import type { Upload } from "../upload.js";
import { textOptions } from "./load.js";
import { isLoadedModel, type Reading, type Recipe, readingOf } from "./settings.js";
import { smootherOf } from "./smoothers.js";

/** Declares `corpus`. */
export function corpusCode(reading: Reading): string {
  const { corpus, text, upload, prose } = readingOf(reading);
  const builtIn = corpus === "typed" || corpus === "file" ? undefined : CORPORA[corpus];
  const file = upload ? uploadCode(upload) : builtIn?.file && literal(builtIn.file);
  const typed = builtIn?.text ?? text;
  const source = file
    ? `await readText(textFiles(${file}))`
    : literal(prose ? typed : typed.split("\n"));
  return `const corpus = ${prose ? `splitSentences(${source})` : source};`;
}

export const optionsCode = (recipe: Recipe): string =>
  literal({
    order: recipe.order,
    smoothing: new Raw(smootherOf(recipe).code),
    ...textOptions(recipe),
  });

/** Declares `model`. */
export function modelCode(recipe: Recipe): string {
  if (isLoadedModel(recipe))
    return `const model = await loadModel(${uploadCode(recipe.upload as Upload)});`;
  return `${corpusCode(recipe)}\nconst model = train(corpus, ${optionsCode(recipe)});`;
}
