import { type ReactNode, useId } from "react";
import { useLocale, useMessages } from "../language.js";
import { PARTIAL, writeLink } from "../state/link.js";
import { type Draft, isSame, replace, typedIn, viewOf } from "../state/state.js";
import { update, useStore } from "../state/store.js";
import type { Controls } from "../state/use-settings.js";
import { CopyButton } from "./copy-button.js";
import { Notice } from "./notice.js";

const messages = {
  example: { en: "Example", es: "Ejemplo" },
  edited: { en: "Your own settings", es: "Tus propios ajustes" },
  back: { en: "Back to your own settings", es: "Volver a tus ajustes" },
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
  const state = useStore();
  const { definition, example } = controls;
  const { examples, view } = definition;
  const { current, drafts, faults = [] } = viewOf(state, definition);
  const link = writeLink(state, definition);
  const isEdited = link.size > 1;
  // Work in progress stands last, where it will be kept, so that one arrow key undoes another.
  const isKept = drafts.some((draft) => isSame(draft, current));
  const own = isEdited && !isKept ? [...drafts, current] : drafts;
  const place = own.findIndex((draft) => isSame(draft, current));
  const show = (draft: Draft): void => update((latest) => replace(latest, definition, draft));
  const nameOf = (draft: Draft, index: number): string => {
    if (own.length === 1) return text.edited;
    const [typed] = typedIn(definition, draft);
    return `${text.edited} ${index + 1}${typed ? `: ${typed.slice(0, 30)}` : ""}`;
  };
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
            value={place < 0 ? example.id : place}
            onChange={({ target: { value } }) =>
              show(own[Number(value)] ?? { example: value, changes: {} })
            }
          >
            {own.map((draft, index) => (
              <option key={index} value={index}>
                {nameOf(draft, index)}
              </option>
            ))}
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
          <p className="small row">
            <CopyButton
              label={text.copy}
              content={() => new URL(`#/${view}?${link}`, location.href).href}
            />
            {place < 0 && own.length > 0 && (
              <button type="button" className="plain" onClick={() => show(own[own.length - 1])}>
                {text.back}
              </button>
            )}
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
