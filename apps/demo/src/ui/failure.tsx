import type { ReactNode } from "react";
import { useLocale, useMessages } from "../language.js";
import { CANCELLED } from "../worker/lanes.js";
import type { Failure } from "../worker/protocol.js";
import { translateFailure } from "./known-failures.js";
import { Notice } from "./notice.js";

const messages = {
  failed: { en: "That did not work:", es: "No ha sido posible. Detalle, en inglés:" },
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
      {known ?? (
        <>
          {text.failed} <span lang="en">{detail}</span>
        </>
      )}
      {children}
    </Notice>
  );
}
