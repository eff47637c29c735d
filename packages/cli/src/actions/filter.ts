import { type FilterLineOptions, filterStream } from "@nlp/tasks/node";
import { inputText, work } from "../input.js";
import { lineOutput } from "../line-output.js";
import { openModel } from "../model-file.js";

interface Flags extends Omit<FilterLineOptions, "against"> {
  against?: string;
  output?: string;
  encoding?: string;
  threads?: number;
}

export async function filter(path: string, paths: string[], flags: Flags): Promise<void> {
  const text = inputText(paths, { ...flags, prose: false });
  const send = lineOutput(flags.output, paths, [path, flags.against]);
  const model = await openModel(path, flags);
  const against = flags.against === undefined ? undefined : await openModel(flags.against, flags);
  await send(filterStream(model, text, { ...flags, ...work, against }));
}
