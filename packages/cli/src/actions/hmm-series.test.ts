import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";

const NAME = "<script>&\x1b";
const model = JSON.stringify({
  states: ["low", "=high"],
  initial: [0.5, 0.5],
  transition: [
    [0.9, 0.1],
    [0.1, 0.9],
  ],
  emission: { kind: "gaussian", means: [[0], [100]], variances: [[1], [1]], columns: [NAME] },
});

function inFolder(files = {}) {
  const cwd = scratchFolder({ "model.json": model, ...files });
  return { cwd, hmm: (command, input = "") => nlp(["hmm", ...command.split(" ")], { cwd, input }) };
}

test("decode keeps each row as it was, and its plot keeps text as text", () => {
  const rows = [`note;${NAME}`, '"a;]]>";0,5', "b;", "c;0", "d;99,5"];
  const { hmm, cwd } = inFolder({ "t.csv.gz": gzipSync(`Title\r\n\r\n${rows.join("\r\n")}`) });
  const added = [
    "state;state_probability",
    "low;1,0000",
    "low;0,9878",
    "low;1,0000",
    `"'=high";1,0000`,
  ];
  expect(hmm("decode model.json t.csv.gz --posteriors --plot p.svg").stdout).toBe(
    rows.map((row, at) => `${row};${added[at]}\r\n`).join(""),
  );
  const plot = readFileSync(join(cwd, "p.svg"), "utf8");
  expect(plot).toContain("&lt;script&gt;&amp;\\x1b");
  expect(plot).not.toMatch(/<script|]]>/);
  // The legend's two, and the three values that are not missing.
  expect(plot.match(/<circle/g)).toHaveLength(5);
});

test("a sample reads back, and BIC finds its states", () => {
  const { hmm } = inFolder();
  const table = hmm("sample model.json --length 100 --count 3 --delimiter tab").stdout;
  const fit = JSON.parse(hmm("fit --emission gaussian --states 1-3 --json", table).stdout);
  expect(fit).toMatchObject({ states: 2, columns: [NAME], sequences: 3, rows: 300 });
  expect(fit.means).toEqual([[expect.closeTo(0, 0)], [expect.closeTo(100, 0)]]);
  expect(fit.bic).toBeCloseTo(7 * Math.log(300) - 2 * fit.logLikelihood, 6);
});

test("faults name the place or the flag, and nothing is saved", () => {
  const { hmm, cwd } = inFolder();
  const fit = (flags, input) => hmm(`fit --states 2 -o out.json ${flags}`.trim(), input);
  const failure = (status, text) => ({ status, stderr: expect.stringContaining(text) });
  expect(
    fit("--emission poisson --sequence-column k", "k,n\na,3\nb,4\n\na,2\nb,-1\n"),
  ).toMatchObject(failure(1, 'line 6: "-1" in column "n" is not a count'));
  expect(fit("", "0.5 1.25 3.5\n")).toMatchObject(failure(2, "--emission gaussian"));
  expect(fit("", "year,n\n1900,3\n1901,5\n")).toMatchObject(failure(2, "--emission poisson"));
  expect(fit("--columns a", "a b\n")).toMatchObject(failure(2, "--columns is for tables"));
  expect(existsSync(join(cwd, "out.json"))).toBe(false);
});

test("whole numbers in a row are symbols, however many sequences have only one", () => {
  const { stdout } = inFolder().hmm("fit --states 2 -o out.json --json", "4\n6 1 2\n6\n");
  expect(JSON.parse(stdout)).toMatchObject({ symbols: 4 });
});

describeShared("on the yearly earthquakes", () => {
  test("default settings give the published fit", () => {
    const text = sharedText("data/series/earthquakes.csv");
    const fit = JSON.parse(inFolder().hmm("fit --emission poisson --states 2 --json", text).stdout);
    expect(fit.logLikelihood).toBeCloseTo(-341.8787, 3);
    expect(fit.means).toEqual([[expect.closeTo(15.421, 2)], [expect.closeTo(26.018, 2)]]);
  });
});
