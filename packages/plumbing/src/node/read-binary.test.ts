import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { encodeContainer } from "../file/container.js";
import { readContainerFile } from "./read-binary.js";

test("a section too large for one read comes back whole, and is checked to its end", async () => {
  const wide = new Int32Array(4_500_000).map((_zero, index) => index);
  const bytes = encodeContainer({ kind: "toy", version: 1, metadata: {}, sections: { wide } });
  const path = join(scratchFolder({ toy: bytes }), "toy");
  const { sections } = await readContainerFile(path, { toy: 1 });
  expect(sections.wide.length).toBe(wide.length);
  expect(sections.wide.every((value, index) => value === index)).toBe(true);
  bytes[bytes.length - 100] ^= 1;
  writeFileSync(path, bytes);
  await expect(readContainerFile(path, { toy: 1 })).rejects.toThrow("damaged");
});
