import { modelToBytes, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";

test("correct changes only words, and keeps each line's end or its lack of one", () => {
  const cwd = scratchFolder({
    "es.nlm": modelToBytes(train(Array(50).fill("el gato come"), { order: 2 })),
    "first.txt": "el  gtao come \r\n\r\n\tel gato\nel gtao",
    "second.txt": "el gato coem\r\nel gato",
  });
  expect(nlp(["correct", "es.nlm", "first.txt", "second.txt"], { cwd }).stdout).toBe(
    "el  gato come \r\n\r\n\tel gato\nel gato\nel gato come\r\nel gato",
  );
});

test("segment adds spaces, and keeps capitals, blank lines and line ends", () => {
  const cwd = scratchFolder({
    "es.nlm": modelToBytes(train(Array(50).fill("el gato come"), { order: 2 })),
    "tags.txt": "ElGatocome\r\n\nel gatocome",
  });
  const run = (...flags) => nlp(["segment", "es.nlm", "tags.txt", ...flags], { cwd }).stdout;
  expect(run()).toBe("El Gato come\r\n\nel gato come");
  expect(JSON.parse(run("--json").split("\n")[0]).words).toEqual(["El", "Gato", "come"]);
});
