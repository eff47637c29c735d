import { expect, test } from "vitest";
import { InputError } from "../errors.js";
import { checksum } from "./checksum.js";
import { decodeContainer, encodeContainer } from "./container.js";
import { readContainerStream } from "./container-stream.js";

const container = {
  kind: "toy",
  version: 2,
  metadata: { word: "ñ" },
  sections: { small: Uint8Array.of(1, 2, 3), wide: Float64Array.of(0.1, -Infinity, 3, 4, 5) },
};
const bytes = encodeContainer(container);

test("the checksum is XXH32", () => {
  const of = (text) => checksum(new TextEncoder().encode(text));
  expect([of(""), of("abc"), of("Nobody inspects the spammish repetition")]).toEqual([
    0x02cc5d05, 0x32d153ff, 0xe2293b2f,
  ]);
});

test("a container comes back as it was", () => {
  expect(decodeContainer(bytes, { toy: 2 })).toEqual(container);
});

test("any changed, missing or extra byte is detected", () => {
  for (let at = 0; at < bytes.length; at++) {
    for (const bit of [1, 16, 128])
      expect(() => decodeContainer(bytes.with(at, bytes[at] ^ bit), { toy: 2 })).toThrow(
        InputError,
      );
    expect(() => decodeContainer(bytes.subarray(0, at), { toy: 2 })).toThrow(InputError);
    expect(() =>
      decodeContainer(
        bytes.filter((_, index) => index !== at),
        { toy: 2 },
      ),
    ).toThrow(InputError);
  }
  expect(() => decodeContainer(Uint8Array.of(...bytes, 0), { toy: 2 })).toThrow(InputError);
});

/** Fills one buffer again and again, as a reader of files does. */
async function* streamOf(file, step) {
  const buffer = new Uint8Array(step);
  for (let at = 0; at < file.length; at += step) {
    const part = file.subarray(at, at + step);
    buffer.set(part);
    yield buffer.subarray(0, part.length);
  }
}

test.each([1, 7, 1000])(
  "a stream in chunks of %i bytes reads alike, if it is whole",
  async (step) => {
    const read = (file) => readContainerStream(streamOf(file, step), { toy: 2 }, () => {});
    expect(await read(bytes)).toEqual(container);
    for (const length of [5, 40, bytes.length - 1])
      await expect(read(bytes.subarray(0, length))).rejects.toThrow(/cut off|should have/);
    await expect(read(Uint8Array.of(...bytes, 0))).rejects.toThrow("should have");
    await expect(read(bytes.with(-1, 0))).rejects.toThrow("fails its checksum");
  },
);

test("a container that is read in place is copied only where it is not aligned", () => {
  const sections = { numbers: Int32Array.of(1, -2) };
  const file = encodeContainer({ ...container, inPlace: true, sections });
  expect(decodeContainer(file, { toy: 2 }).sections.numbers.buffer).toBe(file.buffer);
  const shifted = Uint8Array.of(0, ...file).subarray(1);
  expect(decodeContainer(shifted, { toy: 2 }).sections).toEqual(sections);
});

test("another kind and a newer version are refused as such", () => {
  expect(() => decodeContainer(bytes, { ngram: 1 })).toThrow(/kind "toy"/);
  expect(() => decodeContainer(bytes, { toy: 1 })).toThrow(/version 2.*upgrade/);
});
