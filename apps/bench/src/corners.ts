// Each feature on a thousandth, a tenth and all of its input, through the library, the command and Chromium.
// The inputs are Don Quijote, es_gsd, and seeded frames and series. `BENCH_CORNERS=ctc|segment` chooses by name.
// Figures are CPU time. "Growth" is that from the tenth to the whole, where 10× is linear.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { mergeCounts } from "@nlp/core/node";
import { trainStream } from "@nlp/ngram/node";
import { filterStream } from "@nlp/tasks/node";
import { build } from "vite";
import { findChromium, launch } from "../../demo/browser/launch.js";
import { pathOf } from "./corner-files.js";
import { type Call, type Corner, collect, TRAIN } from "./corner-list.js";
import { type Prepare, portableCorners } from "./corner-page.js";
import { joined, ORDER, type Sample, samplesOf } from "./corner-sample.js";
import {
  dataPath,
  median,
  nlpCommand,
  type Row,
  repositoryPath,
  runProgram,
  type Suite,
} from "./measure.js";
import { hasKenlm } from "./race.js";

const read = (path: string): string => gunzipSync(readFileSync(dataPath(path))).toString();

const nodeCorners: Corner[] = [
  {
    work: "merge",
    call:
      ({ counts }) =>
      () =>
        mergeCounts(
          ["a", "b"].map((name) => ({ name, chunks: counts })),
          async (chunks) => void (await collect(chunks)),
        ),
    command: "merge @counts @counts --output @out",
  },
  {
    work: "train, within a budget",
    call:
      ({ lines }) =>
      () =>
        trainStream([joined(lines)], { order: ORDER, memory: process.memoryUsage.rss() + 150e6 }),
    command: `${TRAIN} @text --memory 160M`,
    route: "train",
  },
  ...Object.entries({ "--buckets": { buckets: true }, "--keep-best 0.3": { keepBest: 0.3 } }).map(
    ([flags, options]): Corner => ({
      work: `filter, JSON Lines, ${flags}`,
      call:
        ({ model, records }) =>
        () =>
          collect(filterStream(model, [records], { field: "text", ...options })),
      command: `filter @model @records --field text ${flags}`,
      route: "filter, JSON Lines",
    }),
  ),
];

/** A call that takes longer than this is timed only once. */
const STEADY_SECONDS = 0.1;

/** Where calls run. `clock` gives its CPU seconds so far. */
interface Place {
  prepare(corner: Corner, size: number): Promise<Call>;
  clock(): number | Promise<number>;
}

/** The tenth comes first, and warms the code up. */
async function callSeconds({ prepare, clock }: Place, corner: Corner): Promise<number[]> {
  const times: number[] = [];
  for (const size of [1, 0, 2]) {
    const call = await prepare(corner, size);
    const once = async (): Promise<number> => {
      const start = await clock();
      await call();
      return (await clock()) - start;
    };
    const first = await once();
    times[size] = size !== 1 && first > STEADY_SECONDS ? first : Math.min(first, await once());
  }
  return times;
}

/** A page's clock is that of its main thread. It serves `folder`, which it empties first. */
async function openPage(folder: string, texts: string[]): Promise<Place & { close: Call }> {
  const entry = JSON.stringify(repositoryPath("apps/bench/src/corner-page.ts"));
  const root = join(folder, "..");
  const script = `import { start } from ${entry}; window.start = start;`;
  writeFileSync(join(root, "index.html"), `<script type="module">${script}</script>`);
  await build({ root, build: { outDir: folder, minify: false }, logLevel: "error" });
  const { browser, url, close } = await launch(root, folder);
  const page = await browser.newPage();
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const prepared = await page.evaluateHandle<Prepare>(`start(...${JSON.stringify(texts)})`);
  return {
    close,
    async prepare(corner, size) {
      const at = [portableCorners.indexOf(corner), size];
      const call = await prepared.evaluateHandle((make, [index, size]) => make(index, size), at);
      return () => call.evaluate(async (run) => void (await run()));
    },
    async clock() {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime")?.value as number;
    },
  };
}

async function commandSeconds(command: string, folder: string, sample: Sample): Promise<number> {
  const words: string[] = [];
  for (const word of command.split(" ")) {
    const [, label, mark, name, isList] = /^([^@#]*)(@+|#|)([^*]*)(\*?)$/.exec(word) as string[];
    if (mark === "") words.push(word);
    else if (mark === "#") words.push(`${sample[name as "lines"].length}`);
    else {
      const path = await pathOf(folder, name, mark === "@" ? sample : sample.whole);
      words.push(
        ...(isList ? (readFileSync(path, "utf8").match(/^[^\t]+/gm) ?? []) : [label + path]),
      );
    }
  }
  return runProgram([...nlpCommand, ...words], { output: join(folder, "printed") }).cpuSeconds;
}

const milliseconds = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))}`;

function startRow(): Row {
  const commands = [
    [...nlpCommand, "--help"],
    [process.execPath, "-e", "0"],
  ];
  const starts = Array.from({ length: 15 }, () =>
    commands.map((command) => runProgram(command).seconds),
  );
  const [help, bare] = commands.map((_command, index) => median(starts.map((pair) => pair[index])));
  return {
    work: "nlp --help, wall time",
    ours: `${milliseconds(help)} ms`,
    peer: `bare Node: ${milliseconds(bare)} ms`,
    ratio: bare / help,
  };
}

export const suite: Suite = async function* (scratch) {
  const chosen = new RegExp(process.env.BENCH_CORNERS ?? "");
  if (chosen.test("help")) yield startRow();

  const folder = join(scratch, "files");
  mkdirSync(folder);
  const texts = ["text/quijote/utf8.txt.gz", "treebanks/es_gsd/train.conllu.gz"].map(read);
  const samples = samplesOf(texts[0], texts[1], async (name, sample) =>
    readFileSync(await pathOf(folder, name, sample)),
  );
  const node: Place = {
    prepare: async (corner, size) => corner.call(samples[size]),
    clock: () => Object.values(process.cpuUsage()).reduce((sum, time) => sum + time) / 1e6,
  };
  const page = findChromium() ? await openPage(folder, texts) : undefined;

  const largest = new Map<string, number>();
  /** A row's peer is an earlier row, on the whole input. */
  const row = (work: string, times: number[], route = ""): Row => {
    const [peer, whole] = [largest.get(route), times[times.length - 1]];
    const growth = times.length > 2 ? `, growth ${(whole / times[1]).toFixed(1)}×` : "";
    const ours = `${times.map(milliseconds).join(" / ")} ms${growth}`;
    if (peer === undefined) return { work, ours };
    return { work, ours, peer: `${route}: ${milliseconds(peer)} ms`, ratio: peer / whole };
  };
  try {
    for (const corner of [...portableCorners, ...nodeCorners]) {
      const { work, how, command, route } = corner;
      if (!chosen.test(work) || (work.includes("KenLM") && !hasKenlm)) continue;
      const times = await callSeconds(node, corner);
      yield row(how ? `${work}, ${how}` : work, times, route);
      largest.set(work, times[2]);
      if (page && portableCorners.includes(corner))
        yield row(`${work}, in Chromium`, await callSeconds(page, corner), work);
      if (command === undefined) continue;
      const small = await commandSeconds(command, folder, samples[0]);
      const whole = await commandSeconds(command, folder, samples[2]);
      yield row(`nlp ${work}`, [small, whole], how ? "" : work);
    }
  } finally {
    await page?.close();
  }
};
