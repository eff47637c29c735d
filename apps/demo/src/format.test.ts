import { expect, test } from "vitest";
import { chooseLanguage, createLocale, linkLanguage } from "./language.js";
import { parseNumber } from "./typed-values.js";

test("the language is the link's, or the browser's first that the page speaks", () => {
  expect(chooseLanguage(["ca-ES", "es-ES", "en"])).toBe("es");
  expect(linkLanguage("?lang=en") ?? chooseLanguage(["es-ES"])).toBe("en");
  expect(linkLanguage("?lang=xx") ?? chooseLanguage(["de"])).toBe("en");
});

test("numbers follow the region", () => {
  const { format } = createLocale("es", ["es-ES"]);
  expect(
    [0.018816, 2.5437e-5, -0, -1.5, Infinity, 123456.7].map((value) => format.number(value)),
  ).toEqual(["0,01882", "2,544 × 10⁻⁵", "0", "−1,5", "∞", "123.457"]);
  expect(format.decimals("1.5/4")).toBe("1,5/4");
  expect(createLocale("es", ["en-US", "es-419"]).format.number(0.5)).toBe("0.5");
  expect(createLocale("en", ["en-US@posix"]).format.percent(0.203125)).toBe("20.3%");
});

test("typed numbers take either decimal mark, and fractions", () => {
  expect(["0.5", "0,5", " 1/2 ", ".5", "5e-1"].map(parseNumber)).toEqual(new Array(5).fill(0.5));
  for (const typed of ["", "1/", "1/2/3", "0x1", "1,000.5", "half"])
    expect(parseNumber(typed), typed).toBeNaN();
});
