// An app's use of the keyboard, timed. Each function's result is in milliseconds.
import { modelFromBytes } from "@nlp/ngram";
import { createKeyboard } from "@nlp/tasks";

let keyboard;

async function task(work) {
  await new Promise((resolve) => scheduler.postTask(resolve));
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** From the bytes to the first suggestion, as three tasks. */
globalThis.start = async (learned) => {
  const bytes = new Uint8Array(await (await fetch("model.nlm")).arrayBuffer());
  let model;
  return [
    await task(() => (model = modelFromBytes(bytes))),
    await task(() => (keyboard = createKeyboard(model, { learned }))),
    await task(() => keyboard.suggest("")),
  ];
};

/** Every character is typed. A space asks for a correction too, and a line's end is learned. */
globalThis.type = async (lines) => {
  const times = [];
  for (const line of lines) {
    for (let end = 1; end <= line.length; end++) {
      const text = line.slice(0, end);
      const keystroke = () => {
        if (text.endsWith(" ")) keyboard.correct(text);
        if (end === line.length) keyboard.learn(line);
        keyboard.suggest(text);
      };
      times.push(await task(keystroke));
    }
  }
  return times;
};
