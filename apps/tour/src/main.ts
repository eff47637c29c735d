import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { countNgrams } from "@nlp/core";
import { createHmm, viterbi } from "@nlp/hmm";
import { evaluate } from "@nlp/info";
import { generateSentences, train } from "@nlp/ngram";
import {
  absoluteDiscounting,
  interpolation,
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  wittenBell,
} from "@nlp/smoothing";
import Table from "cli-table3";
import { showJobs } from "./jobs.js";
import { asFiles, mobyDick } from "./moby-dick.js";

const ORDERS = [1, 2, 3, 4, 5];

const text = mobyDick();
// Counting rare words as <unk> teaches every method alike what an unknown word costs.
const counts = countNgrams(text.train, { order: 5, vocabulary: { minimumCount: 2 } });
const model = train(counts, { order: 3 });
const { tokens, unknownRate } = evaluate(model, text.test);

console.log(
  `\nMoby Dick: trained on ${counts.tokens.toLocaleString("en")} tokens, and tested on ${tokens.toLocaleString("en")} from other chapters.`,
);
console.log(
  `Words seen less than twice are <unk>: ${(100 * unknownRate).toFixed(1)}% of the test tokens.`,
);
console.log("\nHeld-out perplexity (lower is better):");

const table = new Table({
  head: ["smoothing", ...ORDERS.map((order) => `order ${order}`)],
  colAligns: ["left", ...ORDERS.map(() => "right" as const)],
  style: { head: [], border: [], compact: true },
});
const methods = [
  { name: "maximum likelihood", smoothing: maximumLikelihood() },
  { name: "add-one", smoothing: laplace() },
  { name: "interpolation, fitted on dev", smoothing: interpolation(), dev: text.dev },
  { name: "Witten-Bell", smoothing: wittenBell() },
  { name: "Katz", smoothing: katz() },
  { name: "absolute discounting", smoothing: absoluteDiscounting() },
  { name: "Kneser-Ney", smoothing: kneserNey() },
  { name: "modified Kneser-Ney", smoothing: modifiedKneserNey() },
];
for (const { name, ...options } of methods) {
  const models = ORDERS.map((order) => train(counts, { ...options, order }));
  table.push([name, ...models.map((each) => evaluate(each, text.test).perplexity.toFixed(1))]);
}
console.log(table.toString());

console.log("\nSentences from the trigram model:");
const sentences = generateSentences(model, { seed: 1, temperature: 0.8 });
for (let count = 0; count < 4; count++) console.log(`  ${sentences.next().value.text}`);

const weather = createHmm({
  states: ["sunny", "cloudy", "rainy"],
  symbols: ["walked", "played", "stayed home"],
  initial: [0.6, 0.3, 0.1],
  transition: [
    [0.8, 0.15, 0.05],
    [0.4, 0.3, 0.3],
    [0.2, 0.3, 0.5],
  ],
  emission: [
    [0.7, 0.2, 0.1],
    [0.2, 0.5, 0.3],
    [0, 0.1, 0.9],
  ],
});
const days = ["walked", "stayed home", "walked"] as const;
const { path, logProbability } = viterbi(weather, days);
console.log(
  `\nA hidden Markov model. The dog ${days.join(", ")}; Viterbi says that the weather was`,
);
console.log(`  ${path.join(", ")}, with probability ${Math.exp(logProbability).toFixed(6)}`);

showJobs(train(text.train, { order: 3 }));

mkdirSync("moby-dick", { recursive: true });
for (const [name, lines] of Object.entries(asFiles(text))) {
  // A file that is there already may be the user's own.
  if (!existsSync(`moby-dick/${name}`)) writeFileSync(`moby-dick/${name}`, lines);
}
console.log("\nThe text, for the manual's examples, is in moby-dick/.");
console.log("To open up every number in your browser:  npm run demo");
