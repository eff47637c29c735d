import { type JobName, jobs, type Reply, type Work } from "./protocol.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; request: never }>) => {
  try {
    const job: (request: never, work: Work) => unknown = await jobs[data.name]();
    reply({ result: await job(data.request, { onProgress: (progress) => reply({ progress }) }) });
  } catch (error) {
    const { name, message } = error as Error;
    reply({ failure: { name, message } });
  }
});
