import { expect, test } from "vitest";
import { createClock } from "./progress.js";

test("the time left follows the pace, and starts afresh with new work", () => {
  const left = createClock();
  expect(left(10, 100, 5000)).toBe("");
  expect(left(11, 100, 6000)).toBe("");
  // 20 in 10 s, and 70 to go.
  expect(left(30, 100, 15_000)).toBe(", 35 s left");
  expect(left(0, 100, 20_000)).toBe("");
  expect(left(1, 100, 26_000)).toBe(", 10 min left");
  expect(left(2, 100, 320_000)).toBe(", 4.1 h left");
});
