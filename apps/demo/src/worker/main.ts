import type { InputError } from "@nlp/core";
import { type JobName, jobs, type Reply, type Work } from "./protocol.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; request: never }>) => {
  try {
    const job: (request: never, work: Work) => unknown = await jobs[data.name]();
    reply({ result: await job(data.request, { onProgress: (progress) => reply({ progress }) }) });
  } catch (error) {
    const { name, message, place } = error as InputError;
    reply({ failure: { name, message, source: place?.source } });
  }
});
