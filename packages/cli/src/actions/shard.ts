// The two ends of `spark/job.py train`, which speak to it through files in a folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { InputError, readText, type Tokenizer } from "@nlp/core";
import { type Cluster, runClusterJob, trainOnCluster } from "@nlp/ngram/node";
import { inputFiles, work } from "../input.js";
import { inputSentences } from "../records.js";
import { smootherOf } from "../smoothers.js";
import { reportModel } from "./inspect.js";
import { type ModelFlags, modelOptions } from "./train.js";

export { runAction } from "../run.js";

interface Flags extends ModelFlags {
  partitions?: number;
  job?: number;
}

/** Announces each stage on a line of standard output, and waits for a line that says it is done. */
function clusterBehind(
  folder: string,
  partitions: number,
  replies: AsyncIterator<string>,
): Cluster {
  return {
    partitions,
    async *run({ bytes, ...stage }) {
      writeFileSync(join(folder, "stage"), bytes);
      process.stdout.write(`stage ${JSON.stringify(stage)}\n`);
      if ((await replies.next()).done) throw new InputError("the cluster did not finish a stage");
      for (let shard = 0; shard < stage.shards; shard++)
        yield readFileSync(join(folder, `result${shard}`));
    },
  };
}

export async function shard(folder: string, flags: Flags): Promise<void> {
  const { job, dev, partitions = 1 } = flags;
  const sentences = (path: string, { joinsLines }: Tokenizer): ReturnType<typeof inputSentences> =>
    inputSentences([path], flags, { joinsLines: () => joinsLines });
  if (job !== undefined) {
    const result = await runClusterJob(readFileSync(join(folder, "stage")), {
      shard: job,
      folder,
      smoothing: smootherOf(flags),
      text: (tokenizer) => sentences(join(folder, "text"), tokenizer),
    });
    writeFileSync(join(folder, `result${job}`), result);
    return;
  }
  const replies = createInterface({ input: process.stdin });
  const cluster = clusterBehind(folder, partitions, replies[Symbol.asyncIterator]());
  const model = await trainOnCluster(inputFiles([join(folder, "unigrams")], {}), cluster, {
    ...(await modelOptions(flags)),
    onNotice: work.onNotice,
    dev: dev === undefined ? undefined : (tokenizer) => readText(sentences(dev, tokenizer)),
  });
  replies.close();
  await reportModel(model, flags);
}
