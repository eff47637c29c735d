import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { likelyEncodings, type Part, type Upload, uploadName } from "../upload.js";
import type { Failure } from "../worker/protocol.js";
import { FailureNotice } from "./failure.js";
import { BAD_ENCODING } from "./known-failures.js";

interface Refusal {
  upload: Upload;
  /** The file at fault, if the failure names one. */
  part?: Part;
  failure: Failure;
  encodings: [encoding: string, name: string][];
}

async function refusalOf(upload: Upload, failure: Failure): Promise<Refusal> {
  const part = upload.parts.find(({ file }) => file.name === failure.source);
  if (!part || !BAD_ENCODING.test(failure.message)) return { upload, part, failure, encodings: [] };
  const encodings = (await likelyEncodings(part)).filter(
    ([encoding]) => encoding !== part.encoding,
  );
  const cause = encodings.length > 0 ? failure : { ...failure, message: "the file is not text" };
  return { upload, part, failure: cause, encodings };
}

interface Props {
  label: string;
  hint: string;
  /** Rejects if the file is of no use. The view then stays as it was. */
  open(upload: Upload): Promise<void>;
}

/** Takes the files that are picked here, or dropped anywhere on the page. */
export function DropZone({ label, hint, open }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const take = (parts: Part[]): void => {
    const upload = { id: Date.now(), parts };
    setRefusal(undefined);
    open(upload).catch((failure) => refusalOf(upload, failure).then(setRefusal));
  };
  const takeFiles = (files: FileList | null): void => {
    if (files?.length) take(Array.from(files, (file) => ({ file, encoding: "utf-8" })));
  };
  const reread = ({ upload, part }: Refusal, encoding: string): void =>
    take(upload.parts.map((one) => (one === part ? { ...one, encoding } : one)));
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") takeFiles(event.dataTransfer.files);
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
          multiple
          className="unseen"
          onChange={({ target }) => {
            takeFiles(target.files);
            target.value = "";
          }}
        />
        <b>{label}</b> <span>{hint}</span>
      </label>
      {refusal && (
        <FailureNotice
          failure={refusal.failure}
          subject={refusal.part?.file.name ?? uploadName(refusal.upload)}
          retry={() => take(refusal.upload.parts)}
        >
          {refusal.encodings.map(([encoding, name]) => (
            <button type="button" key={encoding} onClick={() => reread(refusal, encoding)}>
              {name}
            </button>
          ))}
        </FailureNotice>
      )}
    </>
  );
}
