import { InputError } from "@nlp/core";
import { checkObject, checkOptions, quote } from "@nlp/plumbing";
import type { Emission } from "../emissions/emission.js";

/** The function that makes each kind of emission from its tables, by the kind's name. */
export type EmissionKinds = Readonly<Record<string, (tables: never) => Emission>>;

/** Options of the functions that read an HMM. */
export interface ReadHmmOptions {
  /** The kinds that the file may hold besides symbols, as `{ gaussian }`. Only those named are bundled. */
  emissions?: EmissionKinds;
}

export function kindsOf(options: ReadHmmOptions): EmissionKinds {
  // Under `map`, an index follows the first argument.
  if (typeof options === "number") return {};
  const { emissions = {} } = checkOptions(options, ["emissions"]);
  return checkObject("emissions", emissions, "{ gaussian }");
}

/** Makes an emission again from its tables, as a file or a message between threads holds them. */
export function emissionFrom(tables: unknown, kinds: EmissionKinds): Emission {
  const { kind } = Object(tables);
  if (typeof kind !== "string")
    throw new InputError("emission must have a kind, or the model symbols");
  if (!Object.hasOwn(kinds, kind) || typeof kinds[kind] !== "function") {
    throw new InputError(
      `the model's emission is of kind ${quote(kind)}, which is not among the \`emissions\` that were given`,
    );
  }
  return kinds[kind](tables as never);
}

/** Refuses parameters that JSON would change in silence, as it does Infinity or a typed array. */
export function checkSavable(value: unknown): void {
  if (Array.isArray(value) || value?.constructor === Object) {
    for (const member of Object.values(value)) checkSavable(member);
  } else if (!(value === null || Number.isFinite(value) || /string|boolean/.test(typeof value))) {
    throw new InputError(
      "an emission can be saved only if its parameters are finite numbers, strings, arrays and plain objects",
    );
  }
}
