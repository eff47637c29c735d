// Whole jobs, a few lines each.
import { createDecoder } from "@nlp/ctc";
import { createHmm, fitHmm, poisson, poissonFamily, sampleHmm, viterbi } from "@nlp/hmm";
import { modelFromBytes, modelToCompactBytes, type NgramModel } from "@nlp/ngram";
import { createKeyboard, filter } from "@nlp/tasks";

function showFiltering(model: NgramModel): void {
  const lines = ["the whale was in the sea .", "el gato duerme en la casa .", "xqz vvkj plmw"];
  console.log("\nFiltering text by perplexity:");
  for (const [index, { perplexity }] of filter(model, lines).entries())
    console.log(`${perplexity?.toFixed(0).padStart(10)}  ${lines[index]}`);
}

function showDecoding(model: NgramModel): void {
  const labels = ["", " ", ..."aehilotw"];
  const heard: Record<string, number>[] = [..."the white whale"].map((letter) =>
    letter === "a" ? { o: 0.6, a: 0.4 } : { [letter]: 1 },
  );
  const frames = heard.map((shares) => labels.map((label) => shares[label] ?? 0));
  console.log("\nDecoding a recogniser that is unsure of one letter:");
  console.log(`  alone           ${createDecoder({ labels }).decode(frames)[0].text}`);
  console.log(`  with the model  ${createDecoder({ labels, model }).decode(frames)[0].text}`);
}

function showKeyboard(model: NgramModel): void {
  const bytes = modelToCompactBytes(model);
  const keyboard = createKeyboard(modelFromBytes(bytes));
  console.log(`\nA keyboard, on the model packed into ${Math.round(bytes.length / 1000)} kB:`);
  for (const typed of ["The sperm wh", "Capr", "Call me "]) {
    const words = keyboard.suggest(typed).map(({ word }) => word);
    console.log(`  ${`${typed}|`.padEnd(16)}${words.join("  ")}`);
  }
}

function showRegimes(): void {
  const server = createHmm({
    states: ["well", "failing"],
    initial: [1, 0],
    transition: [
      [0.9, 0.1],
      [0.2, 0.8],
    ],
    emission: poisson({ rates: [1, 9] }),
  });
  const errors = sampleHmm(server, { length: 500 }).observations;
  const { hmm } = fitHmm([errors], { family: poissonFamily(), states: { from: 1, to: 3 } });
  const rates = hmm.emission.rates.map(([rate]) => rate.toFixed(1)).join(" and ");
  const shown = (values: readonly unknown[]): string =>
    values
      .slice(0, 22)
      .map((value) => String(value).padStart(3))
      .join("");
  console.log(`\nFinding regimes in counts. BIC chooses the states, with rates ${rates}:`);
  console.log(`  count${shown(errors)}\n  state${shown(viterbi(hmm, errors).path)}`);
}

export function showJobs(model: NgramModel): void {
  showFiltering(model);
  showDecoding(model);
  showKeyboard(model);
  showRegimes();
}
