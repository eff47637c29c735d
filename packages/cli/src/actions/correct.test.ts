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
