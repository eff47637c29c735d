import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";

const weather = readFileSync(
  new URL("../../../hmm/fixtures/weather.json", import.meta.url),
  "utf8",
);

function inFolder(files = {}) {
  const cwd = scratchFolder({ "weather.json": weather, ...files });
  return { cwd, hmm: (command, input = "") => nlp(["hmm", ...command.split(" ")], { cwd, input }) };
}

test("decode writes a row for each line, however the files were saved", () => {
  const { hmm } = inFolder({
    "windows.json": `\uFEFF${weather.normalize("NFD").replaceAll("\n", "\r\n")}`,
  });
  const expected = "S S S\t-3.973048\n\nN\t-2.407946\n";
  expect(hmm("decode weather.json", "paseó casa paseó\n\ncasa\n").stdout).toBe(expected);
  expect(hmm("decode windows.json", "\uFEFFpaseó\tcasa\u00a0 paseó \r\n\r\ncasa").stdout).toBe(
    expected,
  );
});

test("decode prints the trellis, below the smallest number too", () => {
  const { hmm } = inFolder();
  const { stdout } = hmm("decode weather.json --trellis", "paseó casa paseó\n");
  expect(
    stdout
      .split("\n")
      .slice(1, 4)
      .map((row) => row.split(/ {2,}/).slice(2)),
  ).toEqual([
    ["0.42", "0.06", "0"],
    ["0.0336 (S)", "0.0189 (S)", "0.0189 (S)"],
    ["0.018816 (S)", "0.001134 (N)", "0"],
  ]);
  expect(hmm("decode weather.json --trellis", "casa ".repeat(1000)).stdout).toMatch(
    /\de-348 \(L\)/,
  );
});

test("faults name the file, the line and the cause", () => {
  const { hmm, cwd } = inFolder({
    "rainy.json": weather.replace("0.6, 0.3, 0.1", "0, 0, 1"),
    "bad.json": weather.replace("0.8", "0.9"),
    "days.txt": "casa\n\npaseó\n",
  });
  const failure = (text) => ({ status: 1, stderr: expect.stringMatching(text) });
  expect(hmm("decode rainy.json days.txt")).toMatchObject({
    ...failure(/days.txt, line 3: .* position 1/),
    stdout: "L\t-0.1053605\n\n",
  });
  expect(hmm("decode rainy.json --likelihood --json", "paseó").stdout).toBe(
    '{"logLikelihood":"-Infinity"}\n',
  );
  expect(hmm("decode weather.json", "casa nadó")).toMatchObject(failure(/line 1: "nadó"/));
  expect(hmm("decode bad.json")).toMatchObject(failure(/bad.json: transition row "S"/));
  expect(hmm("fit - days.txt --start rainy.json -o out.json", "casa\n")).toMatchObject(
    failure(/days.txt, line 3/),
  );
  expect(hmm("fit days.txt --states 0 -o out.json").status).toBe(2);
  expect(existsSync(join(cwd, "out.json"))).toBe(false);
});

test("fit learns from characters, and its binary model samples and decodes", () => {
  const { hmm } = inFolder();
  const fit = JSON.parse(
    hmm("fit --characters --states 3 -o abc.hmm --json", "abc".repeat(30)).stdout,
  );
  expect(fit).toMatchObject({ stopReason: "converged", logLikelihood: expect.closeTo(0, 3) });
  expect(hmm("sample abc.hmm --length 7 --characters").stdout).toBe("abcabca\n");
  expect(new Set(JSON.parse(hmm("decode abc.hmm --json", "a b c").stdout).path).size).toBe(3);
});

/** Each state emits its own name. */
function mirror(symbols) {
  const row = symbols.map(() => 1 / symbols.length);
  const emission = symbols.map((one) => symbols.map((other) => Number(one === other)));
  const transition = symbols.map(() => row);
  return JSON.stringify({ states: symbols, symbols, initial: row, transition, emission });
}

test("a sample reads back, with its control characters and every space", () => {
  const { hmm } = inFolder({
    "words.json": mirror(["\x1b[2J", "a\x07", "\\x07"]),
    "letters.json": mirror([" ", "\x01"]),
  });
  const words = hmm("sample words.json --length 20").stdout;
  expect(words).toContain("\x1b[2J");
  expect(`${hmm("decode words.json", words).stdout.split("\t")[0]}\n`).toBe(words);
  const letters = hmm("sample letters.json --length 6 --count 20 --characters").stdout;
  const rows = hmm("decode letters.json --characters --json", letters).stdout.trim().split("\n");
  expect(rows.map((row) => `${JSON.parse(row).path.join("")}\n`).join("")).toBe(letters);
});

test.each([
  [["New York"], ""],
  [["a\0"], ""],
  [[7, "7"], ""],
  [["e", "\u0301"], " --characters"],
])("sample refuses %j, which would not read back", (symbols, flag) => {
  const { hmm } = inFolder({ "model.json": mirror(symbols) });
  const { status, stderr } = hmm(`sample model.json --length 30${flag}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("use --json")]);
});

test("fit gives the same bytes on any number of threads", () => {
  const { hmm, cwd } = inFolder();
  // Short sequences, and one that is cut into pieces.
  const text = ["40 --count 750", "30000"]
    .map((flags) => hmm(`sample weather.json --length ${flags}`).stdout)
    .join("");
  const [alone, together] = [1, 3].map((threads) => {
    const run = hmm(
      `fit --states 12 --restarts 1 --iterations 10 --threads ${threads} -o fit.json --json`,
      text,
    );
    expect(run.stderr).toContain("still improving");
    return run.stdout + readFileSync(join(cwd, "fit.json"), "utf8");
  });
  expect(together).toBe(alone);
});

test("fit refuses to save over the sequences that it reads", () => {
  const { cwd, hmm } = inFolder({ days: "a b a b\n" });
  const { status, stderr } = hmm("fit days --states 2 --output ./days");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--output is also an input")]);
  expect(readFileSync(join(cwd, "days"), "utf8")).toBe("a b a b\n");
  expect(hmm("fit --start weather.json --output weather.json", "casa").status).toBe(2);
});
