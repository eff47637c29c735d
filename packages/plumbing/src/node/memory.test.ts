import { afterEach, expect, test, vi } from "vitest";
import { availableMemory } from "./memory.js";

vi.mock("node:fs", () => ({
  readFileSync: () => "anon 9\nactive_file 20000000\ninactive_file 10000000\n",
}));
afterEach(() => vi.restoreAllMocks());

test.each([
  ["this process", 170e6, 140e6],
  ["other processes, less the cached files", 5e6, 35e6],
])("a container's limit is reduced by %s", (_name, unused, expected) => {
  vi.spyOn(process, "constrainedMemory").mockReturnValue(200e6);
  vi.spyOn(process, "availableMemory").mockReturnValue(unused);
  vi.spyOn(process.memoryUsage, "rss").mockReturnValue(60e6);
  expect(availableMemory()).toBe(expected);
});
