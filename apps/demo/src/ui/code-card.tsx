import type { ReactNode } from "react";
import { useMessages } from "../language.js";
import { download } from "../upload.js";
import { CopyButton } from "./copy-button.js";
import { Card, Scroller } from "./layout.js";

const messages = {
  title: { en: "The same, in code", es: "Lo mismo, en código" },
  copy: { en: "Copy code", es: "Copiar código" },
  download: { en: "Download", es: "Descargar" },
};

/** Splitting on this leaves plain text, a string, a comment and a keyword, in turn. */
const SYNTAX = /("(?:[^"\\]|\\.)*")|(\/\/.*)|\b(import|from|const|await)\b/;
const STYLES = [undefined, "string", "comment", "keyword"];

/** Code that holds a long typed text is cut on screen. Copying gives all of it. */
const LONGEST = 5000;

interface Props {
  code?: string;
  /** A corpus that the code reads from disk. */
  file?: { name: string; make(): Promise<File> };
}

export function CodeCard({ code, file }: Props): ReactNode {
  const text = useMessages(messages);
  if (!code) return null;
  const tools = (
    <>
      {file && (
        <button type="button" className="plain" onClick={() => file.make().then(download)}>
          {text.download} {file.name}
        </button>
      )}
      <CopyButton label={text.copy} content={() => code} />
    </>
  );
  return (
    <Card title={text.title} tools={tools}>
      <Scroller label="TypeScript">
        <pre>
          {(code.length > LONGEST ? `${code.slice(0, LONGEST)}…` : code).split(SYNTAX).map(
            (part, index) =>
              part && (
                <span key={index} className={STYLES[index % STYLES.length]}>
                  {part}
                </span>
              ),
          )}
        </pre>
      </Scroller>
    </Card>
  );
}
