/**
 * Does independent jobs and yields their results in order. `task` names the function in the worker
 * entry that turns `shared` into `run`. A `./node` entry can give one that uses threads.
 */
export type JobRunner = <Job, Result>(
  jobs: AsyncIterable<Job> | Iterable<Job>,
  work: { task: string; shared: () => unknown; run: (job: Job) => Result },
) => AsyncIterable<Result>;

export const runHere: JobRunner = async function* (jobs, { run }) {
  for await (const job of jobs) yield run(job);
};
