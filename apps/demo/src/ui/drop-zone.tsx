import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Upload } from "../upload.js";
import type { Failure } from "../worker/protocol.js";
import { FailureNotice } from "./failure.js";
import { BAD_ENCODING } from "./known-failures.js";

const ENCODINGS = { latin1: "Latin-1 / Windows", "utf-16le": "UTF-16" };

let uploads = 0;

interface Props {
  label: string;
  hint: string;
  /** Rejects if the file is of no use. The view then stays as it was. */
  open(upload: Upload): Promise<void>;
}

/** Takes a file that is picked here, or dropped anywhere on the page. */
export function DropZone({ label, hint, open }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<{ file: File; failure: Failure }>();
  const take = (file: File | undefined, encoding = "utf-8"): void => {
    if (!file) return;
    setRefusal(undefined);
    open({ id: ++uploads, file, encoding }).catch((failure) => setRefusal({ file, failure }));
  };
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);

  return (
    <>
      <label className={isOver ? "drop over" : "drop"}>
        <input
          type="file"
          className="unseen"
          onChange={({ target }) => {
            take(target.files?.[0]);
            target.value = "";
          }}
        />
        <b>{label}</b> <span>{hint}</span>
      </label>
      {refusal && (
        <FailureNotice
          failure={refusal.failure}
          subject={refusal.file.name}
          retry={() => take(refusal.file)}
        >
          {BAD_ENCODING.test(refusal.failure.message) &&
            Object.entries(ENCODINGS).map(([encoding, name]) => (
              <button type="button" key={encoding} onClick={() => take(refusal.file, encoding)}>
                {name}
              </button>
            ))}
        </FailureNotice>
      )}
    </>
  );
}
