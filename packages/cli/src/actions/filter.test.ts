import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { modelToBytes, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../../testing/command.js";

const model = train(["the whale was in the sea .", "the sea was calm ."], { order: 2 });
const files = { "whale.nlm": modelToBytes(model) };

test("ranks a pipe past a bad record, sums it up, and leaves no file behind", () => {
  const cwd = scratchFolder(files);
  const records = ["sea zz", "the sea was calm .", "calm the"].map(
    (text) => `{"text":"${text}"}\n`,
  );
  const command =
    "filter whale.nlm --field text --keep-best 0.3 --skip-bad-records --temporary-folder .";
  const { status, stdout, stderr } = nlp(command.split(" "), { cwd, input: records.join("{\n") });
  expect([status, stdout]).toEqual([0, records[1]]);
  expect(stderr).toContain("bad records skipped: 2");
  expect(stderr).toMatch(/documents kept +1 of 3 .*unknown tokens +1 of 12 .*percentiles +10th/s);
  expect(readdirSync(cwd)).toEqual(["whale.nlm"]);
});

test("names an input whose folder is a file, when the output exists", () => {
  const cwd = scratchFolder({ ...files, "old.txt": "kept\n" });
  const { stderr } = nlp("filter whale.nlm whale.nlm/x --output old.txt".split(" "), { cwd });
  expect(stderr).toBe("nlp: whale.nlm/x: not a directory\n");
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.skipIf(!hasPython)(
  "the manual's Python gets each answer while the input is still open",
  () => {
    const page = readFileSync(
      new URL("../../../../docs/filter/filtering.md", import.meta.url),
      "utf8",
    );
    const command = [process.execPath, commandPath].map((word) => JSON.stringify(word));
    const recipe = page.match(/```python\n(.*?)```/s)[1].replace('"nlp"', () => command.join());
    const cwd = scratchFolder(files);
    const { stdout, stderr } = spawnSync("python3", ["-c", recipe], {
      cwd,
      encoding: "utf8",
      timeout: 60_000,
    });
    expect(stdout.trim().split("\n").map(Number), stderr).toEqual(
      ["the whale was in the sea .", "xqz vvkj"].map((text) =>
        expect.closeTo(model.score(text).perplexity, 6),
      ),
    );
  },
);
