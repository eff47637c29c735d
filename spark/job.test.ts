import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createRandom } from "../packages/plumbing/src/random.js";
import { commandPath, nlp, scratchFolder } from "../testing/command.js";
import { kenlmBytes } from "../testing/kenlm-files.js";
import { tokenizerBytes } from "../testing/tokenizer-files.js";

const SETTINGS = {
  "spark.driver.bindAddress": "127.0.0.1",
  "spark.driver.host": "127.0.0.1",
  "spark.ui.enabled": "false",
  "spark.log.level": "ERROR",
  "spark.sql.files.maxPartitionBytes": "30000",
  "spark.sql.shuffle.partitions": "4",
  "spark.sql.adaptive.enabled": "false",
};

function submit(cwd, command) {
  const { error, status, stdout, stderr } = spawnSync(
    "spark-submit",
    [
      ...["--master", "local[2]"],
      ...Object.entries(SETTINGS).flatMap((setting) => ["--conf", setting.join("=")]),
      fileURLToPath(new URL("job.py", import.meta.url)),
      ...command.split(" "),
      ...["--nlp", `"${process.execPath}" "${commandPath}"`],
    ],
    { cwd, encoding: "utf8", env: { ...process.env, SPARK_LOCAL_IP: "127.0.0.1" } },
  );
  if (error) throw new Error(`These tests need spark-submit on PATH: ${error.message}`);
  return { status, log: stdout + stderr };
}

/** The paths of a folder's part files, and their text. */
function partsOf(cwd, folder) {
  const parts = readdirSync(join(cwd, folder))
    .filter((name) => name.startsWith("part-"))
    .sort()
    .map((name) => join(cwd, folder, name));
  expect(parts.length).toBeGreaterThan(2);
  return { parts, text: parts.map((part) => readFileSync(part, "utf8")).join("") };
}

function onSpark(cwd, task, options) {
  const { status, log } = submit(cwd, `${task} corpus* ${task} ${options}`);
  expect(status, log).toBe(0);
  return partsOf(cwd, task);
}

function here(cwd, command) {
  const files = readdirSync(cwd).filter((name) => name.startsWith("corpus"));
  const args = command.split(" ").flatMap((word) => (word === "corpus*" ? files.sort() : word));
  const { status, stdout, stderr } = nlp(args, { cwd });
  expect(status, stderr).toBe(0);
  return stdout;
}

// Words that Java, Python and bytes order or split differently.
const awkward = ["Año", "\uff5e", "😀", "a", "a\x1b", "a\x01", "b\rc", "d\u2028e", "\ufeffel", "!"];
const random = createRandom(5);
const word = () => {
  const rank = Math.floor(2000 ** random()) - 1;
  return awkward[rank] ?? rank.toString(36);
};
const sentence = () => Array.from({ length: Math.floor(20 * random()) }, word).join(" ");
const lines = (count, make) => Array.from({ length: count }, make).join("\n");

const corpusOf = (make) => ({
  "corpus 1": `\ufeff${lines(100, make).replaceAll("\n", "\r\n")}`,
  "corpus 2": `${lines(2500, make)}\n`,
  "corpus 3.gz": gzipSync(lines(300, make)),
  "corpus 4": "\n \n",
});

test.each(["--order 4", "--order 3 --tokenizer words --lowercase"])(
  "count %s gives the counts and the model of one machine",
  (options) => {
    const cwd = scratchFolder(corpusOf(sentence));
    const { parts, text } = onSpark(cwd, "count", options);
    expect(text).toBe(here(cwd, `count corpus* ${options}`));
    here(cwd, `train corpus* ${options} -o text.nlm`);
    const order = options.split(" ").slice(0, 2);
    expect(nlp(["train", "--counts", ...parts, ...order, "-o", "spark.nlm"], { cwd }).status).toBe(
      0,
    );
    expect(readFileSync(join(cwd, "spark.nlm")).equals(readFileSync(join(cwd, "text.nlm")))).toBe(
      true,
    );
  },
);

test.each([
  "--order 3 --prune 0,0,1 --tokenizer words --lowercase",
  "--order 2 --smoothing interpolation --dev dev --minimum-count 2",
])("train %s gives the ARPA file of one machine", (options) => {
  const cwd = scratchFolder({ ...corpusOf(sentence), dev: lines(100, sentence) });
  const { text } = onSpark(cwd, "train", options);
  here(cwd, `train corpus* ${options} -o model.arpa`);
  expect(text === readFileSync(join(cwd, "model.arpa"), "utf8")).toBe(true);
});

test("score gives the rows of one machine, in order", () => {
  const cwd = scratchFolder({ ...corpusOf(sentence), train: lines(1000, sentence) });
  here(cwd, "train train --order 3 -o model.nlm");
  expect(onSpark(cwd, "score", "--model model.nlm --json").text).toBe(
    here(cwd, "score model.nlm corpus* --json"),
  );
});

test("filter keeps the documents of one machine, in order", () => {
  const record = (_item, id) => JSON.stringify({ id, text: lines(2, sentence) });
  const [train, general] = [lines(1000, sentence), lines(1000, sentence)];
  const cwd = scratchFolder({ ...corpusOf(record), train, general });
  here(cwd, "train train --order 3 -o model.nlm");
  here(cwd, "train general --order 3 -o general.nlm");
  const options = "--field text --against general.nlm --maximum-difference 0 --annotate";
  const { text } = onSpark(cwd, "filter", `--model model.nlm ${options}`);
  expect(text).toBe(here(cwd, `filter model.nlm corpus* ${options}`));
  const kept = text.split("\n").length;
  expect(kept).toBeGreaterThan(100);
  expect(kept).toBeLessThan(2800);
});

test("a KenLM binary and a tokenizer file reach the executors", () => {
  const record = (_item, id) => JSON.stringify({ id, text: `The cat ${lines(2, sentence)}` });
  const cwd = scratchFolder({
    ...corpusOf(record),
    "en.bin": kenlmBytes("order4.probing"),
    "tokenizer.json": tokenizerBytes("tokenizer.json"),
  });
  const options = "--field text --tokenizer tokenizer.json --normalize ccnet --buckets 5,50";
  const { text } = onSpark(cwd, "filter", `--model en.bin ${options}`);
  expect(text).toBe(here(cwd, `filter en.bin corpus* ${options}`));
  expect(text.match(/"bucket":/g)).toHaveLength(2900);
});

test.each(["in", "in/*"])("each file of %s is read once, whatever its name", (input) => {
  const cwd = scratchFolder({ train: lines(100, sentence) });
  const record = (id) => `${JSON.stringify({ id, text: `a ${id}` })}\n`;
  const zstandard = Buffer.from(record("z"));
  const files = {
    _SUCCESS: "",
    "_b.txt": `${record("b")}not JSON\n`,
    "p 100%,{a}.txt": record("odd"),
    "p1.txt": record("p1"),
    "p[1].txt": record("p[1]"),
    // One frame of one raw block.
    "z.zst": Buffer.from([
      0x28,
      0xb5,
      0x2f,
      0xfd,
      0,
      0,
      8 * zstandard.length + 1,
      0,
      0,
      ...zstandard,
    ]),
  };
  mkdirSync(join(cwd, "in"));
  for (const [name, content] of Object.entries({ ...files, ".hidden": record("hidden") }))
    writeFileSync(join(cwd, "in", name), content);
  here(cwd, "train train --order 2 -o model.nlm");
  const options = "--field text --skip-bad-records --buckets 5,50";
  const { status, log } = submit(cwd, `filter ${input} out --model model.nlm ${options}`);
  expect(status, log).toBe(0);
  expect(log).toContain("not JSON");
  const paths = Object.keys(files).map((name) => join("in", name));
  const { stdout } = nlp(["filter", "model.nlm", ...paths, ...options.split(" ")], { cwd });
  expect(stdout.match(/\n/g)).toHaveLength(5);
  expect(partsOf(cwd, "out").text).toBe(stdout);
  expect(readdirSync(cwd).filter((name) => name.startsWith("out"))).toEqual(["out"]);
});

test.each([
  ["--buckets", "ranked alone"],
  ["--keep-best 0.3", "ranked alone"],
  ["--model other", "only once"],
])("%s is refused", (options, cause) => {
  expect(submit(scratchFolder(), `filter in out --model model ${options}`).log).toContain(cause);
});

test("text that is not UTF-8 fails the job, as on one machine", () => {
  const cwd = scratchFolder({ corpus: Buffer.from("el año\n", "latin1") });
  const { status, log } = submit(cwd, "count corpus counts --order 2");
  expect(status).not.toBe(0);
  expect(log).toContain("not valid UTF-8");
  expect(existsSync(join(cwd, "counts", "_SUCCESS"))).toBe(false);
});
