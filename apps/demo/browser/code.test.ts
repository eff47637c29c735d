import { expect, test } from "vitest";
import { choose, expectCodeToHold, open, texts, VIEWS } from "./page.js";

test.each(VIEWS)("the code of each example of %s gives the results that it shows", async (view) => {
  const page = await open(view);
  const examples = await page
    .locator(".examples option")
    .evaluateAll((options) => options.map(({ value }) => value));
  expect(examples.length).toBeGreaterThan(3);
  // The one example that is wrong on purpose has no results.
  for (const example of examples.filter((id) => id !== "bad-row")) {
    await choose(page, example);
    expect(await texts(page, "[role=alert]"), example).toEqual([]);
    await expectCodeToHold(page);
  }
});
