// Each smoother against its formula, written as a recursion over a map of strings.
import { countNgrams } from "@nlp/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { corpora, naiveCounts } from "../../../testing/naive-counts.js";
import * as smoothing from "./index.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

function textbook(corpus, order, words, open, cutoffs) {
  const table = naiveCounts(corpus, order);
  const raw = (ngram) => table.get(ngram.join(" ")) ?? 0;
  const adjusted = (ngram) =>
    ngram.length === order || ngram[0] === "<s>"
      ? raw(ngram)
      : ["<s>", ...words].filter((word) => raw([word, ...ngram]) > 0).length;
  const row = (count, context) => words.map((word) => count([...context, word]));
  const kept = (context, index) => raw([...context, words[index]]) > (cutoffs[context.length] ?? 0);
  const tally = (count, length, value) =>
    [...table.keys()]
      .map((key) => key.split(" "))
      .filter((ngram) => ngram.length === length && count(ngram) === value).length;
  const uniform = words.map(() => 1 / words.length);
  const addOne = () =>
    row(raw, []).map(
      (count, _, all) => (count + Number(open)) / (sum(all) + Number(open) * words.length),
    );

  /** own(count) / total, plus the rest times the order below. A cut n-gram's share joins the rest. */
  const interpolated = (count, own, asSrilm) =>
    function distribution(context) {
      const counts = row(count, context);
      if (context.length === 0 && !open) return counts.map((value) => value / sum(counts));
      const lower = context.length === 0 ? uniform : distribution(context.slice(1));
      if (asSrilm && context.length > 0) {
        // Listed n-grams keep their probability, and the others share the rest.
        const all = counts.map((value) => (value > 0 ? own(value, counts, context.length + 1) : 0));
        const whole = all.map((share, index) => share + (1 - sum(all)) * lower[index]);
        const rest = (values) => sum(values.filter((_, index) => !kept(context, index)));
        return whole.map((value, index) =>
          kept(context, index) ? value : (rest(whole) * lower[index]) / rest(lower),
        );
      }
      const shares = counts.map((value, index) =>
        value > 0 && kept(context, index) ? own(value, counts, context.length + 1) : 0,
      );
      return shares.map((share, index) => share + (1 - sum(shares)) * lower[index]);
    };
  const discounted = (count, modified, asSrilm) =>
    interpolated(
      count,
      (value, counts, length) => {
        const [n1, n2, n3, n4] = [1, 2, 3, 4].map((r) => tally(count, length, r));
        const y = n1 / (n1 + 2 * n2);
        let discounts = modified
          ? [1 - (2 * y * n2) / n1, 2 - (3 * y * n3) / n2, 3 - (4 * y * n4) / n3]
          : [y];
        if (!n1 || !n2 || (modified && !n3) || discounts.some((discount) => discount <= 0))
          discounts = modified ? [0.5, 1, 1.5] : [0.75];
        return (value - discounts[Math.min(value, discounts.length) - 1]) / sum(counts);
      },
      asSrilm,
    );

  function katz(context) {
    const counts = row(raw, context);
    if (context.length === 0 && !open) return counts.map((count) => count / sum(counts));
    const n = (r) => tally(raw, context.length + 1, r);
    const k = [7, 6, 5, 4, 3, 2, 1].find((r) => n(r + 1) > 0) ?? 0;
    const ratio = (r) => {
      const [turing, common] = [((r + 1) * n(r + 1)) / (r * n(r)), ((k + 1) * n(k + 1)) / n(1)];
      const value = (turing - common) / (1 - common);
      return r <= k && turing <= 1 && value > 1e-6 && value <= 1 ? value : 1;
    };
    let shares = counts.map((count, index) =>
      count > 0 && kept(context, index) ? (ratio(count) * count) / sum(counts) : 0,
    );
    if (context.length === 0) {
      const scale = sum(shares) > 1 - 1e-12 ? sum(counts) / (sum(counts) + 1) : 1;
      return shares.map((share) => share * scale + (1 - sum(shares) * scale) / words.length);
    }
    if (shares.every((share) => share > 0)) return shares.map((share) => share / sum(shares));
    if (sum(shares) > 1 - 1e-12)
      shares = shares.map((share) => (share * sum(counts)) / (sum(counts) + 1));
    const lower = katz(context.slice(1));
    const unseen = sum(lower.filter((_, index) => shares[index] === 0));
    return shares.map((share, index) => share || ((1 - sum(shares)) * lower[index]) / unseen);
  }

  const weights = [[1], [0.7, 0.3], [0.5, 0.3, 0.2], [0.4, 0.3, 0.2, 0.1]][order - 1];
  const flatInterpolation = (context) => {
    const parts = Array.from({ length: context.length + 1 }, (_, length) => {
      const counts = row(raw, context.slice(context.length - length));
      return {
        weight: sum(counts) > 0 ? weights[order - 1 - length] : 0,
        values: length === 0 ? addOne() : counts.map((count) => count / (sum(counts) || 1)),
      };
    });
    return words.map(
      (_, index) =>
        sum(parts.map(({ weight, values }) => weight * values[index])) /
        sum(parts.map(({ weight }) => weight)),
    );
  };

  return {
    maximumLikelihood: [
      smoothing.maximumLikelihood(),
      interpolated(raw, (value, counts) => value / sum(counts)),
    ],
    addK: [
      smoothing.addK({ k: 0.3 }),
      (context) =>
        row(raw, context).map((count, _, all) => (count + 0.3) / (sum(all) + 0.3 * words.length)),
    ],
    interpolation: [smoothing.interpolation({ weights }), flatInterpolation],
    wittenBell: [
      smoothing.wittenBell(),
      interpolated(
        raw,
        (value, counts) => value / (sum(counts) + counts.filter(Boolean).length),
        true,
      ),
    ],
    absoluteDiscounting: [smoothing.absoluteDiscounting(), discounted(raw, false)],
    kneserNey: [smoothing.kneserNey(), discounted(adjusted, false, true)],
    modifiedKneserNey: [smoothing.modifiedKneserNey(), discounted(adjusted, true)],
    katz: [smoothing.katz(), katz],
  };
}

test.each([
  "maximumLikelihood",
  "addK",
  "interpolation",
  "wittenBell",
  "absoluteDiscounting",
  "kneserNey",
  "modifiedKneserNey",
  "katz",
])("%s sums to 1 and equals its formula", (name) => {
  const cutoffLists =
    name === "addK" || name === "interpolation"
      ? [[0, 0, 0, 0]]
      : [
          [0, 0, 0, 0],
          [0, 0, 1, 1],
          [0, 1, 1, 2],
        ];
  fc.assert(
    fc.property(
      corpora,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      fc.constantFrom(...cutoffLists),
      (corpus, order, closed, cutoffs) => {
        const counts = countNgrams(corpus, { order, vocabulary: { closed } });
        const { vocabulary } = counts;
        const words = vocabulary.predictedWords();
        const [smoother, formula] = textbook(corpus, order, words, !closed, cutoffs)[name];
        const estimate = smoothing.estimate(counts, smoother, { prune: cutoffs.slice(0, order) });
        // The first sentence gives contexts that were seen, and its reverse mostly ones that were not.
        const history = ["<s>", ...corpus[0], ...corpus[0].toReversed()].slice(0, 8);
        for (let end = 1; end <= history.length; end++) {
          const context = history.slice(Math.max(0, end - order + 1), end);
          const row = smoothing.nextDistribution(
            estimate,
            context.map((word) => vocabulary.id(word)),
          );
          expect(sum(row)).toBeCloseTo(1, 5);
          const expected = formula(context);
          for (const [index, word] of words.entries())
            expect(row[vocabulary.id(word)]).toBeCloseTo(expected[index], 6);
          if (name !== "maximumLikelihood")
            expect(words.every((word) => row[vocabulary.id(word)] > 0)).toBe(true);
        }
      },
    ),
    { numRuns: 60 },
  );
});
