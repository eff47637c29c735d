import { expect, test } from "vitest";
import { InputError } from "../errors.js";
import { checksum } from "./checksum.js";
import { decodeContainer, encodeContainer } from "./container.js";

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

test("another kind and a newer version are refused as such", () => {
  expect(() => decodeContainer(bytes, { ngram: 1 })).toThrow(/kind "toy"/);
  expect(() => decodeContainer(bytes, { toy: 1 })).toThrow(/version 2.*upgrade/);
});
