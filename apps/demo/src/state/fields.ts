/** Reads one setting from a link, or gives `undefined` if the text is not allowed. */
export type Field<Value> = (text: string) => Value | undefined;

export const text: Field<string> = (value) => value;

export const flag: Field<boolean> = (value) =>
  value === "true" || value === "false" ? value === "true" : undefined;

export const oneOf =
  <Choice extends string>(choices: readonly Choice[]): Field<Choice> =>
  (value) =>
    choices.find((choice) => choice === value);

export interface Range {
  min: number;
  max: number;
  step: number;
}

export const within =
  ({ min, max, step }: Range): Field<number> =>
  (value) => {
    const number = value.trim() === "" ? Number.NaN : Number(value);
    const fits = number >= min && number <= max && (step !== 1 || Number.isInteger(number));
    return fits ? number : undefined;
  };
