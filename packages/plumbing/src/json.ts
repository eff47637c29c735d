import { InputError, type Place } from "./errors.js";

/** A number as JSON, which has no infinities: they become strings. Faster than a replacer. */
export const jsonNumber = (value: number | null): string =>
  value === null || Number.isFinite(value) ? `${value}` : `"${value}"`;

/** JSON whose members are yet to be checked. */
export function parseObject(text: string, place: Place): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new InputError(`this is not JSON (${(error as Error).message})`, place);
  }
}
