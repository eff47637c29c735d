import {
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { readText } from "@nlp/plumbing";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { textFiles, writeWhole } from "./index.js";
import { writeTogether } from "./write.js";

test("a failure while writing leaves the older file whole, and nothing else", async () => {
  const folder = scratchFolder({ model: "old" });
  function* failing() {
    yield "new";
    throw new Error("stop");
  }
  await expect(writeWhole(join(folder, "model"), failing())).rejects.toThrow("stop");
  expect(readdirSync(folder)).toEqual(["model"]);
  expect(readFileSync(join(folder, "model"), "utf8")).toBe("old");
});

test("a replaced file keeps its links and its mode", async () => {
  const folder = scratchFolder({ model: "old" });
  chmodSync(join(folder, "model"), 0o666);
  symlinkSync("model", join(folder, "link"));
  await writeWhole(join(folder, "link"), ["new"]);
  expect(readlinkSync(join(folder, "link"))).toBe("model");
  expect(readFileSync(join(folder, "model"), "utf8")).toBe("new");
  expect(statSync(join(folder, "model")).mode & 0o777).toBe(0o666);
});

test("a link to a file that does not exist yet stays a link", async () => {
  const folder = scratchFolder();
  symlinkSync("model", join(folder, "link"));
  await writeWhole(join(folder, "link"), ["new"]);
  expect(readFileSync(join(folder, "model"), "utf8")).toBe("new");
});

test("a link's `..` is followed as the system does", async () => {
  const folder = scratchFolder({ model: "other" });
  mkdirSync(join(folder, "real/inner"), { recursive: true });
  symlinkSync("real/inner", join(folder, "short"));
  symlinkSync("short/../model", join(folder, "link"));
  await writeWhole(join(folder, "link"), ["new"]);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  expect([read("model"), read("real/model")]).toEqual(["other", "new"]);
});

test("an abort ends a write whose source is idle, with the signal's reason", async () => {
  const folder = scratchFolder();
  const [idle, controller] = [new PassThrough(), new AbortController()];
  const writing = writeWhole(join(folder, "model"), idle, { signal: controller.signal });
  controller.abort(new Error("enough"));
  await expect(writing).rejects.toThrow("enough");
  expect(readdirSync(folder)).toEqual([]);
});

test("writes at the same time add no listeners each", async () => {
  const folder = scratchFolder();
  const writes = Array.from({ length: 12 }, (_value, index) =>
    writeWhole(join(folder, `${index}`), ["a"]),
  );
  expect(process.listenerCount("SIGXFSZ")).toBeLessThan(10);
  await Promise.all(writes);
});

test.runIf(process.platform === "linux")("the file behind a descriptor is added to", async () => {
  const path = join(scratchFolder({ log: "old" }), "log");
  const file = openSync(path, "a");
  await writeWhole(`/dev/fd/${file}`, ["new"]);
  closeSync(file);
  expect(readFileSync(path, "utf8")).toBe("oldnew");
});

test.each([
  ["missing/", "a folder"],
  ["model.arpa.bz2", "gzip"],
])("the name %s is refused", async (name, cause) => {
  const folder = scratchFolder();
  await expect(writeWhole(join(folder, name), ["new"])).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual([]);
});

test("a .gz name is compressed, and reads back", async () => {
  const path = join(scratchFolder(), "text.gz");
  await writeWhole(path, ["año\n", "dos"]);
  expect(readFileSync(path)[0]).toBe(0x1f);
  expect(await readText(textFiles(path))).toBe("año\ndos");
});

test("of files written together, none is replaced until all are complete", async () => {
  const folder = scratchFolder({ train: "old", test: "old" });
  const read = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  function* failing() {
    yield "new";
    throw new Error("stop");
  }
  const write = (last) =>
    writeTogether([
      [join(folder, "train"), ["new"]],
      [join(folder, "test"), last],
    ]);
  await expect(write(failing())).rejects.toThrow("stop");
  expect(read()).toEqual(["old", "old"]);
  await write(["new"]);
  expect(read()).toEqual(["new", "new"]);
});
