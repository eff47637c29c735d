import { useEffect, useState } from "react";
import { run, subjectOf } from "./lanes.js";
import type { Failure, JobName, Request, Result } from "./protocol.js";

export interface Job<Value> {
  /** The latest answer. It stays while the next is worked out, unless that is about another corpus. */
  result?: Value;
  failure?: Failure;
  busy: boolean;
  retry(): void;
}

const RETRY = "nlp-retry";

/** Runs the job again whenever the request changes. With no request, it does nothing. */
export function useJob<Name extends JobName>(
  name: Name,
  request: Request<Name> | undefined,
): Job<Result<Name>> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{
    key?: string;
    subject?: string;
    result?: Result<Name>;
    failure?: Failure;
  }>({});
  const key = request && JSON.stringify([name, request, attempt]);
  const subject = subjectOf(request);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the request's contents
  useEffect(() => {
    if (!request) return;
    const controller = new AbortController();
    run(name, request, controller.signal).then(
      (result) => setAnswer({ key, subject, result }),
      (failure) => controller.signal.aborted || setAnswer({ key, failure }),
    );
    return () => controller.abort();
  }, [key]);

  // Cancelling stops every job of a view, so one retry starts them all again.
  useEffect(() => {
    const retry = (): void => setAttempt((count) => count + 1);
    addEventListener(RETRY, retry);
    return () => removeEventListener(RETRY, retry);
  }, []);

  const retry = (): boolean => dispatchEvent(new Event(RETRY));
  if (!request) return { busy: false, retry };
  const busy = answer.key !== key;
  const result = answer.subject === subject ? answer.result : undefined;
  return { result, failure: busy ? undefined : answer.failure, busy, retry };
}
