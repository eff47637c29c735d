import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { mapInThreads } from "./pool.js";

test("a worker that exits without an error fails the work", async () => {
  const folder = scratchFolder({
    "worker.cjs": `const { parentPort } = require("node:worker_threads");
      parentPort.on("message", () => process.exit(0)).postMessage("ready");`,
  });
  let clock = 0;
  // Each job seems long, so a worker starts.
  const now = vi.spyOn(performance, "now").mockImplementation(() => (clock += 100));
  async function* jobs() {
    for (;;) yield await new Promise((resolve) => setTimeout(resolve, 1));
  }
  const entry = pathToFileURL(join(folder, "worker.cjs"));
  const results = mapInThreads(jobs(), { entry, task: "", shared() {}, run() {}, threads: 2 });
  const drain = async () => {
    for await (const _result of results);
  };
  await expect(drain()).rejects.toThrow("a worker thread exited");
  now.mockRestore();
});
