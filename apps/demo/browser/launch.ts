import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { preview } from "vite";

/** They keep Chromium off the network. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The first of these programs on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

export interface Demo {
  browser: Browser;
  url: string;
  close(): Promise<void>;
}

/** Serves the built demo on a free port of loopback, and starts a browser. */
export async function launch(root: string, outDir = "dist"): Promise<Demo> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to a browser's path");
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = await preview({
    root,
    build: { outDir },
    preview: { port: 0 },
    logLevel: "error",
  });
  return {
    browser,
    url: server.resolvedUrls?.local[0] as string,
    close: () => browser.close().then(() => server.close()),
  };
}

/** Waits until every result on the page answers its present settings. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector('[aria-busy="true"], .activity'),
  );
}
