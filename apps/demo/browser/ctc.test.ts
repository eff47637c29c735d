import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../testing/command.js";
import { LETTERS, spoken } from "../../../testing/frames.js";
import { launch } from "./launch.js";

test("@nlp/ctc decodes, streams and aligns in a worker", async () => {
  const [root, outDir] = [fileURLToPath(new URL("ctc", import.meta.url)), scratchFolder()];
  await build({ root, build: { outDir }, logLevel: "error" });
  const site = await launch(root, outDir);
  onTestFinished(site.close);
  const page = await site.browser.newPage();
  await page.goto(site.url);
  const rows = spoken(LETTERS, [..."the c", { u: 0.6, a: 0.4 }, ..."t sat"]);
  const result = await page.evaluate(
    ({ rows, ...rest }) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        const dims = [1, rows.length, rows[0].length];
        worker.postMessage({ ...rest, frames: { data: Float32Array.from(rows.flat()), dims } });
      }),
    { rows, labels: LETTERS, corpus: ["the cat sat", "the cat ran"] },
  );
  expect(result).toEqual({
    text: "the cat sat",
    final: expect.stringMatching(/^the/),
    starts: [0, 8, 16],
  });
});
