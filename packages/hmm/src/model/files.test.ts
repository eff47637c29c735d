import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { randomHmm } from "../../../../testing/hmm-cases.js";
import {
  chainFromBytes,
  chainToBytes,
  createChain,
  createHmm,
  hmmFromBytes,
  hmmFromJson,
  hmmToJson,
} from "../index.js";
import { loadHmm, saveHmm } from "../node/index.js";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const json = readFileSync(fixture("weather.json"), "utf8");
const weather = hmmFromJson(json);
const odd = createHmm({
  ...randomHmm(1, 2, [null], true),
  symbols: ["__proto__", 'a "b"\n', 7],
  unknownSymbol: 7,
});

test("version 1 files open", async () => {
  expect(JSON.parse(hmmToJson(weather))).toEqual(JSON.parse(json));
  expect(await loadHmm(fixture("weather-v1.hmm"))).toEqual(weather);
  expect(chainFromBytes(readFileSync(fixture("weather-v1.chain")))).toEqual(createChain(weather));
});

test.each(["model.json", "model.json.gz", "model.hmm", "model.hmm.gz"])(
  "%s keeps every label and bit",
  async (name) => {
    const path = join(scratchFolder(), name);
    await saveHmm(odd, path);
    expect(await loadHmm(path)).toEqual(odd);
  },
);

test("a chain keeps its end state, and is not taken for an HMM", () => {
  expect(chainFromBytes(chainToBytes(odd).buffer)).toEqual(createChain(odd));
  expect(() => hmmFromBytes(chainToBytes(odd))).toThrow(/"chain"/);
});

test("faults in JSON are named", async () => {
  expect(() => hmmFromJson(json.replace("0.3, 0.1]", "0.3; 0.1]"))).toThrow(/line 5: .* JSON/);
  expect(() => hmmFromJson(json.replace('"version"', '"ends"'))).toThrow(/"ends" is not a field/);
  expect(() => hmmFromJson(json.replace("0.6", '"0,6"'))).toThrow(/initial .* got "0,6"/);
  expect(() => hmmFromJson(json.replace(": 1,", ": 3,"))).toThrow(/upgrade/);
  const folder = scratchFolder({ "latin1.json": Buffer.from(json, "latin1") });
  await expect(loadHmm(join(folder, "latin1.json"))).rejects.toThrow(
    /latin1.json, line 4: .* UTF-8/,
  );
});
