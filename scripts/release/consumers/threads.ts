import { InputError } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { parseTagged, trainTagger } from "@nlp/hmm";
import { tagStream } from "@nlp/hmm/node";
import { evaluateStream, loadModel, trainStream } from "@nlp/ngram/node";
import { filterStream } from "@nlp/tasks/node";

async function countLines(chunks: AsyncIterable<string | Uint8Array>): Promise<number> {
  let lines = 0;
  for await (const chunk of chunks) {
    const text = typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk);
    lines += text.split("\n").length - 1;
  }
  return lines;
}

async function main(): Promise<void> {
  const threads = 2;
  const model = await trainStream(textFiles("large.txt"), { order: 3, threads });
  const tagger = trainTagger(parseTagged("w1/A w2/B"));
  console.log(
    (await evaluateStream(model, textFiles("large.txt"), { threads })).sentences,
    await countLines(filterStream(model, textFiles("large.txt"), { threads })),
    await countLines(tagStream(tagger, textFiles("large.txt"), { threads })),
    // The entries must share one copy of each class.
    await loadModel("absent.nlm").catch((error) => error instanceof InputError),
  );
}

void main();
