import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../testing/command.js";

const texts = ["el gato\r\n\r\nel perro come", null, "un loro"];
const records = `${texts.map((text) => JSON.stringify({ meta: { text } })).join("\n")}\n\n`;
const plain = "el gato\nel perro come\n\nun loro\n";

test("--field reads the lines of each record, and score adds them up", () => {
  const cwd = scratchFolder({ records, plain });
  const run = (command) => nlp(command.split(" "), { cwd });
  const both = (command) =>
    ["records --field meta.text", "plain"].map((input) => {
      const { status, stdout, stderr } = run(`${command} ${input}`);
      expect(status, stderr).toBe(0);
      return stdout;
    });
  for (const command of ["count --order 2", "train --order 2 -o model", "perplexity model"]) {
    const [fromRecords, fromPlain] = both(command);
    expect(fromRecords).toBe(fromPlain);
  }
  const [[summed, ...rest], [first, second, ...plainRest]] = both("score model --json").map(
    (rows) =>
      rows
        .trimEnd()
        .split("\n")
        .map((row) => JSON.parse(row)),
  );
  const log10 = first.log10 + second.log10;
  expect(summed).toEqual({
    log10,
    tokens: 7,
    unknownTokens: 0,
    perplexity: expect.closeTo(10 ** (-log10 / 7), 9),
  });
  expect(rest.map((row) => row.log10)).toEqual(plainRest.map((row) => row.log10));
  const [{ tokenScores, ...total }] = both("score model --tokens --json").map((rows) =>
    JSON.parse(rows.split("\n")[0]),
  );
  expect(total).toEqual(summed);
  expect(tokenScores.map(({ token }) => token).join(" ")).toBe("el gato </s> el perro come </s>");
  expect(run("score model plain --field text").stderr).toContain(
    "plain, line 1: this is not JSON, and --field",
  );
});

test("a record's text is not checked as a file is", () => {
  const count = (text) =>
    nlp("count --order 1 --field text".split(" "), { input: JSON.stringify({ text }) }).stdout;
  expect(count("\ufeffa\rb")).toContain("\ufeffa\t1");
  expect(count("a\t1\nb\t1\nc\t2")).toContain("1\t2");
});

test("--skip-bad-records leaves out and counts what --field cannot read", () => {
  const input = '{"text":"el"}\n{"text":"cu\n{"text":7}\n{"text":"el"}\n';
  const { stdout, stderr } = nlp("count --order 1 --field text --skip-bad-records".split(" "), {
    input,
  });
  expect(stdout).toContain("el\t2\n");
  expect(stderr).toMatch(/line 2: this is not JSON.*line 3: .*bad records skipped: 2/s);
});
