import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { commandPath, nlp, scratchFolder } from "./command.js";

const hasDeno = spawnSync("deno", ["--version"]).status === 0;

// Each reading of the clock finds it far on, so that even a little work starts the workers.
const WATCH_WORKERS = `
  import { writeFileSync } from "node:fs";
  import { Worker } from "node:worker_threads";
  let clock = 0;
  performance.now = () => (clock += 100);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    writeFileSync("worked", "");
    return postMessage.apply(this, message);
  };`;

test.skipIf(!hasDeno)("Deno gives Node's results and messages", () => {
  const text = Array.from({ length: 400_000 }, (_line, n) => `a${n % 97} b${n % 89}\n`).join("");
  const cwd = scratchFolder({ "text.gz": gzipSync(text), "watch.mjs": WATCH_WORKERS });
  const deno = (command) => {
    const flags = ["--allow-all", "--preload", "./watch.mjs"];
    const { status, stdout, stderr } = spawnSync(
      "deno",
      ["run", ...flags, commandPath, ...command.split(" ")],
      { cwd, encoding: "utf8", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } },
    );
    return { status, stdout, stderr };
  };
  const node = (command) => nlp(command.split(" "), { cwd });
  const train = "train text.gz --order 3 --threads 2 -o";
  expect(deno(`${train} deno.arpa`)).toEqual({ ...node(`${train} node.arpa`), status: 0 });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(read("deno.arpa") === read("node.arpa")).toBe(true);
  for (const command of ["perplexity deno.arpa text.gz --threads 2", "score deno.arpa missing"])
    expect(deno(command)).toEqual(node(command));
  expect(existsSync(join(cwd, "worked"))).toBe(true);
});
