import type { ReactNode } from "react";
import { useMessages } from "../language.js";
import { TextField, useAsTyped } from "./controls.js";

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
  const read = (typed: string): number => Math.min(SEED.max, Number(typed.replace(/\D/g, "")));
  const field = useAsTyped(value, onChange, read, String);
  return (
    <div className="seed">
      <TextField label={text.seed} {...field} />
      <button type="button" className="primary" onClick={() => onChange((value + 1) % SEED.max)}>
        {text.again}
      </button>
    </div>
  );
}
