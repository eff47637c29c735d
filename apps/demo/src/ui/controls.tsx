import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useFormat } from "../language.js";
import type { Range } from "../state/fields.js";

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

type Choices<Value> = { choices: readonly (readonly [value: Value, label: string])[] };

export function Select<Value extends string>({
  label,
  value,
  onChange,
  choices,
}: Control<Value> & Choices<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in a row. Where `quiet`, only screen readers get the label. */
export function Segments<Value extends string | number | boolean>({
  label,
  value,
  onChange,
  choices,
  quiet,
}: Control<Value> & Choices<Value> & { quiet?: boolean }): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={quiet ? "unseen" : undefined}>{label}</legend>
      <div className="segments">
        {choices.map(([choice, text]) => (
          <label key={String(choice)}>
            <input
              type="radio"
              name={name}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Slider({
  label,
  value,
  onChange,
  range,
}: Control<number> & { range: Range }): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      <b aria-hidden="true">{useFormat().number(value)}</b>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

export function Check({ label, value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/**
 * For a field that tidies what is typed, as by changing a decimal mark. Writing the tidy text back
 * at once would throw the caret to the end, so the field shows it only when it is left.
 */
export function useAsTyped<Value>(
  value: Value,
  change: (value: Value) => void,
  read: (typed: string) => Value,
  write: (value: Value) => string,
): { value: string; onChange(typed: string): void; onBlur(): void } {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed !== undefined && read(typed) === value ? typed : write(value),
    onChange(latest): void {
      setTyped(latest);
      change(read(latest));
    },
    onBlur: () => setTyped(undefined),
  };
}

type TextProps = Control<string> &
  Pick<ComponentProps<"input">, "placeholder"> & {
    onFocus?(): void;
    onBlur?(): void;
    rows?: number;
    /** For the view's main input. */
    large?: boolean;
    onEnter?(): void;
  };

export function TextField({
  label,
  onChange,
  rows,
  large,
  onEnter,
  ...rest
}: TextProps): ReactNode {
  const id = useId();
  const Input = rows ? "textarea" : "input";
  return (
    <div className={large ? "field large" : "field"}>
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        rows={rows}
        dir="auto"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (!onEnter || event.key !== "Enter" || event.nativeEvent.isComposing) return;
          event.preventDefault();
          onEnter();
        }}
        {...rest}
      />
    </div>
  );
}
