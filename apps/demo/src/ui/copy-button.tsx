import { type ReactNode, useState } from "react";
import { useMessages } from "../language.js";

const messages = {
  copied: { en: "Copied", es: "Copiado" },
  refused: { en: "The browser does not allow copying", es: "El navegador no permite copiar" },
};

export function CopyButton({ label, content }: { label: string; content(): string }): ReactNode {
  const text = useMessages(messages);
  const [outcome, setOutcome] = useState<keyof typeof messages>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(content());
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
    setTimeout(() => setOutcome(undefined), 2000);
  };
  return (
    <button type="button" className="plain" aria-live="polite" onClick={copy}>
      {outcome ? text[outcome] : label}
    </button>
  );
}
