import { expect, test } from "vitest";
import { LETTERS, spoken } from "../../../testing/frames.js";
import { askWorker } from "./ask-worker.js";

test("@nlp/ctc decodes, streams and aligns in a worker", async () => {
  const rows = spoken(LETTERS, [..."the c", { u: 0.6, a: 0.4 }, ..."t sat"]);
  const result = await askWorker("ctc", {
    frames: { data: Float32Array.from(rows.flat()), dims: [1, rows.length, rows[0].length] },
    labels: LETTERS,
    corpus: ["the cat sat", "the cat ran"],
  });
  expect(result).toEqual({
    text: "the cat sat",
    final: expect.stringMatching(/^the/),
    starts: [0, 8, 16],
  });
});
