import { literal, partCode, Raw, uploadCode } from "../code.js";
import type { Upload } from "../upload.js";
import { textOptions } from "./load.js";
import { builtInOf, isLoadedModel, type Reading, type Recipe, readingOf } from "./settings.js";
import { smootherOf } from "./smoothers.js";

/** Declares `corpus`. */
export function corpusCode(reading: Reading): string {
  const { text, upload, prose } = readingOf(reading);
  const builtIn = builtInOf(reading);
  const file = upload ? uploadCode(upload) : builtIn?.file && `textFiles(${literal(builtIn.file)})`;
  const typed = builtIn?.text ?? text;
  const source = file ? `await readText(${file})` : literal(prose ? typed : typed.split("\n"));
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
    return `const model = await loadModel(${partCode((recipe.upload as Upload).parts[0])});`;
  return `${corpusCode(recipe)}\nconst model = train(corpus, ${optionsCode(recipe)});`;
}
