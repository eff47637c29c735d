import { type ReactNode, useId } from "react";
import { useLocale, useMessages } from "../language.js";
import { PARTIAL, writeLink } from "../link/link.js";
import type { Controls } from "../link/use-settings.js";
import { CopyButton } from "./copy-button.js";
import { Notice } from "./notice.js";

const messages = {
  example: { en: "Example", es: "Ejemplo" },
  edited: { en: "Your own settings", es: "Tus propios ajustes" },
  copy: { en: "Copy link", es: "Copiar enlace" },
  leftOut: {
    en: "The link leaves out files and long texts.",
    es: "El enlace no incluye archivos ni textos largos.",
  },
  partial: {
    en: "This link was made with a file or a long text, which it cannot carry. Add it again to see the same results.",
    es: "Este enlace se creó con un archivo o un texto largo, que no caben en él. Añádelo de nuevo para ver los mismos resultados.",
  },
  faulty: {
    en: "Part of this link could not be read, and was ignored:",
    es: "Una parte del enlace no se entiende y se ha pasado por alto:",
  },
};

interface Props<Settings> {
  title: string;
  introduction: string;
  controls: Controls<Settings>;
  children: ReactNode;
}

/** What every view has: its title, its explanation, its examples and its link. */
export function Page<Settings>({
  title,
  introduction,
  controls,
  children,
}: Props<Settings>): ReactNode {
  const text = useMessages(messages);
  const { language } = useLocale();
  const id = useId();
  const { definition, example, choose, faults = [] } = controls;
  const { examples, view } = definition;
  const link = writeLink(definition, controls);
  const isEdited = link.size > 1;
  const unread = faults.filter((name) => name !== PARTIAL);
  return (
    <>
      <div className="heading">
        <div>
          <h1>{title}</h1>
          <p>{introduction}</p>
        </div>
        <div className="field examples">
          <label htmlFor={id}>{text.example}</label>
          <select
            id={id}
            value={isEdited ? "" : example.id}
            onChange={({ target }) =>
              choose(examples.find((one) => one.id === target.value) ?? example)
            }
          >
            {isEdited && <option value="">{text.edited}</option>}
            {[...new Set(examples.map(({ group }) => group))].map((group) => (
              <optgroup key={group.en} label={group[language]}>
                {examples
                  .filter((one) => one.group === group)
                  .map((one) => (
                    <option key={one.id} value={one.id}>
                      {one.title[language]}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
          <p className="small">
            <CopyButton
              label={text.copy}
              content={() => new URL(`#/${view}?${link}`, location.href).href}
            />{" "}
            {link.has(PARTIAL) && text.leftOut}
          </p>
        </div>
      </div>
      {faults.includes(PARTIAL) && <Notice kind="warning">{text.partial}</Notice>}
      {unread.length > 0 && (
        <Notice kind="error">
          {text.faulty} <code>{unread.join(", ")}</code>
        </Notice>
      )}
      {children}
    </>
  );
}
