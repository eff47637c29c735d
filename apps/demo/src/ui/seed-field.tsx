import type { ReactNode } from "react";
import { useMessages } from "../language.js";
import { TextField } from "./controls.js";

export const SEED = { min: 0, max: 999_999, step: 1 };

const messages = {
  seed: { en: "Seed", es: "Semilla" },
  again: { en: "Draw again", es: "Sortear de nuevo" },
};

export function SeedField({
  value,
  onChange,
}: {
  value: number;
  onChange(seed: number): void;
}): ReactNode {
  const text = useMessages(messages);
  const type = (typed: string): void =>
    onChange(Math.min(SEED.max, Number(typed.replace(/\D/g, ""))));
  return (
    <div className="seed">
      <TextField label={text.seed} value={String(value)} onChange={type} />
      <button type="button" className="primary" onClick={() => onChange((value + 1) % SEED.max)}>
        {text.again}
      </button>
    </div>
  );
}
