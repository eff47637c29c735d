import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { withWorkers } from "./workers.js";

const ENTRY = `
import { servePasses } from ${JSON.stringify(join(import.meta.dirname, "workers.ts"))};
const endings = {
  finishes() {},
  throws() { throw new RangeError("no such row"); },
  exits() { process.exit(1); },
  "runs out of memory"() { for (const held = []; ; ) held.push(new Array(1e5).fill(0.5)); },
};
servePasses(Object.entries(endings).map(([name, end]) => ({
  name,
  run(taken) {
    Atomics.store(taken, 0, 1);
    Atomics.notify(taken, 0);
    // Long enough for the waiting thread to ask after a worker that is only slow.
    if (name === "finishes") Atomics.wait(taken, 0, 1, 250);
    end();
  },
})));`;

test("a worker that dies with a part in hand gives an error, and a slow one does not", async () => {
  const root = scratchFolder({ "entry.js": ENTRY });
  await build({
    root,
    configFile: false,
    logLevel: "silent",
    build: { ssr: "entry.js", rolldownOptions: { output: { entryFileNames: "entry.mjs" } } },
  });
  const runPass = (name) =>
    withWorkers(pathToFileURL(join(root, "dist/entry.mjs")), { threads: 2 }, (workers) => {
      workers.threadsFor(Infinity);
      // This thread holds its own part until the worker has taken the other.
      const run = (taken) => void Atomics.wait(taken, 0, 0);
      workers.run({ name, run }, workers.allocate(Int32Array, 1), 2);
      return "done";
    });
  expect(await runPass("finishes")).toBe("done");
  await expect(runPass("throws")).rejects.toThrow("failed in throws: RangeError: no such row");
  await expect(runPass("exits")).rejects.toThrow("ended early");
  await expect(runPass("runs out of memory")).rejects.toThrow("ended early");
});
