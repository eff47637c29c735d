import { fileURLToPath } from "node:url";
import { build } from "vite";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../testing/command.js";
import { launch } from "./launch.js";

/** Bundles the page in `folder`, and returns what its worker answers to the message. */
export async function askWorker(folder, message) {
  const [root, outDir] = [fileURLToPath(new URL(folder, import.meta.url)), scratchFolder()];
  await build({ root, build: { outDir }, logLevel: "error" });
  const site = await launch(root, outDir);
  onTestFinished(site.close);
  const page = await site.browser.newPage();
  await page.goto(site.url, { timeout: 120_000 });
  return page.evaluate(
    (data) =>
      new Promise((resolve, reject) => {
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message));
        worker.postMessage(data);
      }),
    message,
  );
}
