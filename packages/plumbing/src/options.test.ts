import { expect, test } from "vitest";
import { checkChoice, checkDistribution, checkFlag, checkNumber } from "./options.js";

test.each([
  (value) => checkNumber("size", value),
  (value) => checkFlag("size", value),
  (value) => checkChoice("size", value, ["small"]),
  (value) => checkDistribution("size", [value]),
])("an object that cannot be made a string is refused by name: %#", (check) => {
  expect(() => check(JSON.parse('{"toString":1}'))).toThrow(/size.* got a list or an object/);
});
