import { expect, test } from "vitest";
import { definition } from "./settings.js";
import { withNames } from "./typed-tables.js";

const doctor = {
  ...definition.examples[0].settings,
  states: "Well Ill",
  symbols: "a b",
  initial: "1_2",
  transition: "11_12*21_22",
  end: "3_4",
  emission: "5_6*7_8",
};

/** Each text is the field after one more key. */
function typing(list, texts, from = doctor) {
  const settings = { ...from, formerNames: undefined };
  for (const typed of texts) Object.assign(settings, withNames(settings, list, typed));
  return settings;
}

test.each([
  ["a swap", ["Ill Well"], "22_21*12_11"],
  ["a swap by retyping", ["Ill", "Ill W", "Ill We", "Ill Well"], "22_21*12_11"],
  ["a respelling", ["Well Il", "Well I", "Well Im"], "11_12*21_22"],
  ["an insertion", ["Well XIll", "Well X Ill", "Well Xy Ill"], "11_0_12*0_0_0*21_0_22"],
  ["a removal", ["Ill"], "22"],
  ["a new name after a removal", ["Well Il", "Well I", "Well", "Well I", "Well Id"], "11_0*0_0"],
  ["a name that starts as a removed one", ["Well", "Well Ill", "Well Ills"], "11_0*0_0"],
  ["a name that starts as another", ["Well Ill Ill", "Well Ill Ills"], "11_12_0*21_22_0*0_0_0"],
  ["an empty list on the way", ["", "Well", "Well, Ill"], "11_12*21_22"],
])("numbers follow their state through %s", (_name, texts, transition) => {
  expect(typing("states", texts).transition).toBe(transition);
});

test("every table follows, and a name that comes back in a later edit has its numbers", () => {
  const swapped = typing("symbols", ["b a"], typing("states", ["Ill"]));
  expect(swapped).toMatchObject({ initial: "2", end: "4", emission: "8_7" });
  expect(typing("states", ["Ill Well"], swapped)).toMatchObject({
    initial: "2_1",
    emission: "8_7*6_5",
  });
});
