import type { ReactNode } from "react";
import { useLocale, useMessages } from "../language.js";
import { CANCELLED } from "../worker/lanes.js";
import type { Failure } from "../worker/protocol.js";
import { translateFailure } from "./known-failures.js";
import { Notice } from "./notice.js";

const messages = {
  cancelled: { en: "Cancelled.", es: "Cálculo cancelado." },
  retry: { en: "Start again", es: "Volver a empezar" },
};

interface Props {
  failure: Failure;
  /** What failed, such as a file's name. */
  subject?: string;
  retry?(): void;
  children?: ReactNode;
}

/** A rare message of the libraries, which speak only English. */
function Untranslated({ detail }: { detail: string }): ReactNode {
  const line = /^line (\d+)/.exec(detail)?.[1];
  return (
    <>
      {line
        ? `La línea ${line} no tiene el formato esperado.`
        : "No se puede trabajar con estos datos."}
      <details>
        <summary>Detalle técnico, en inglés</summary>
        <span lang="en">{detail}</span>
      </details>
    </>
  );
}

export function FailureNotice({ failure, subject, retry, children }: Props): ReactNode {
  const text = useMessages(messages);
  const { language } = useLocale();
  if (failure === CANCELLED) {
    return (
      <Notice kind="note">
        {text.cancelled}{" "}
        {retry && (
          <button type="button" onClick={retry}>
            {text.retry}
          </button>
        )}
      </Notice>
    );
  }
  const { message } = failure;
  const known = translateFailure(message, language);
  const detail =
    subject && message.startsWith(subject) ? message.slice(subject.length + 2) : message;
  return (
    <Notice kind="error">
      {subject && <b>{subject} </b>}
      {known ??
        (language === "en" ? `That did not work: ${detail}` : <Untranslated detail={detail} />)}
      {children}
    </Notice>
  );
}
