import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@nlp/core";
import { expect, test, vi } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../testing/command.js";

// One line, in which one word is half of the tokens.
const random = createRandom(4);
const word = () => (random() < 0.5 ? "a" : Math.floor(20_000 ** random()).toString(36));
const text = Array.from({ length: 1_500_000 }, word).join(" ");
const TRAIN = "train --order 5 --prune 0,0,1 --temporary-folder . -o model.arpa".split(" ");
const SAY_PEAK =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

test("the budget that a refusal names is kept, as is one with room for workers, and the model is the same", () => {
  const cwd = scratchFolder();
  const train = (...options) => {
    const command = ["--import", SAY_PEAK, commandPath, ...TRAIN, "--threads", "3", ...options];
    // A shell between, or the peak would start from this process's own.
    const args = ["-c", '"$@"; exit $?', "sh", process.execPath, ...command];
    return spawnSync("sh", args, { cwd, input: text, encoding: "utf8" });
  };
  const refusal = train("--memory", "20M");
  expect(readdirSync(cwd)).toEqual([]);
  const enough = Number(/--memory must be (\d+)M/.exec(refusal.stderr)[1]);
  expect(train().status).toBe(0);
  const expected = readFileSync(join(cwd, "model.arpa"));
  for (const mebibytes of [enough, 220]) {
    const { status, stderr } = train("--memory", `${mebibytes}M`);
    expect(status, stderr).toBe(0);
    expect(Number(/peak (\d+)/.exec(stderr)[1])).toBeLessThan(1024 * mebibytes);
    expect(readFileSync(join(cwd, "model.arpa")).equals(expected)).toBe(true);
    expect(readdirSync(cwd)).toEqual(["model.arpa"]);
  }
});

test("bad input at the end, a full disk and an interrupt leave only the older model", async () => {
  const cwd = scratchFolder({ text, bad: Buffer.from("año", "latin1"), "model.arpa": "old" });
  const args = [...TRAIN, "--memory", "220M", "--threads", "2", "text"];
  expect(nlp([...args, "bad"], { cwd }).stderr).toContain("bad, line 1");
  const limited = [
    "-c",
    'ulimit -f 2500 && exec "$@"',
    "sh",
    process.execPath,
    commandPath,
    ...args,
  ];
  expect(spawnSync("sh", limited, { cwd, encoding: "utf8" }).stderr).toMatch(
    /too large; --temporary-folder/,
  );

  const child = spawn(process.execPath, [commandPath, ...args], { cwd });
  const isCounting = () => expect(readdirSync(cwd, { recursive: true }).join()).toContain("table5");
  await vi.waitFor(isCounting, 60_000).finally(() => child.kill("SIGINT"));
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(cwd).sort()).toEqual(["bad", "model.arpa", "text"]);
  expect(readFileSync(join(cwd, "model.arpa"), "utf8")).toBe("old");
});
