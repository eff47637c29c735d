import { expect, test } from "vitest";
import { sentencesIn } from "./sentences.js";

test.each([
  [
    "Mr. Ahab slept. He woke.\nA title\nThe end.",
    ["Mr. Ahab slept.", "He woke.", "A title", "The end."],
  ],
  ["He saw the\nwhale. It dived.", ["He saw the whale.", "It dived."]],
  ["mr. ahab slept. did he wake? no", ["mr. ahab slept.", "did he wake?", "no"]],
  ["Ana come\n\nel gato duerme\nun perro", ["Ana come", "el gato duerme", "un perro"]],
])("the sentences of %j", (text, sentences) => {
  expect(sentencesIn(text)).toEqual(sentences);
});
