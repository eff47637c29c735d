// A link is `#/view?example=name`, followed by each setting that differs from that example.
import type { Translated } from "../language.js";
import type { Field } from "./fields.js";

export interface Example<Settings> {
  id: string;
  group: Translated;
  title: Translated;
  settings: Settings;
}

export interface Definition<Settings> {
  view: string;
  /** The settings that a link can carry. */
  fields: { [Key in keyof Settings]?: Field<Settings[Key]> };
  examples: readonly Example<Settings>[];
  /** The example that the view opens on. */
  opening: Translated;
  /** Settings that would mean nothing on another machine, such as the choice of a dropped file. */
  local?(settings: Settings): (keyof Settings)[];
}

export interface ViewState<Settings> {
  example: Example<Settings>;
  settings: Settings;
}

/** In characters, before escaping. */
export const LONGEST_INPUT = 2000;

/** Marks a link that left something out. */
export const PARTIAL = "partial";

export function parseHash(hash: string): { view: string; query: string } {
  const [view, ...query] = hash.replace(/^#\/?/, "").split("?");
  return { view, query: query.join("?") };
}

export function writeLink<Settings>(
  { fields, local }: Definition<Settings>,
  { example, settings }: ViewState<Settings>,
): URLSearchParams {
  const query = new URLSearchParams({ example: example.id });
  const omitted = local?.(settings) ?? [];
  for (const key of Object.keys(fields) as (keyof Settings & string)[]) {
    if (settings[key] === example.settings[key]) continue;
    const value = String(settings[key]);
    if (omitted.includes(key) || value.length > LONGEST_INPUT) query.set(PARTIAL, "true");
    else query.set(key, value);
  }
  return query;
}

/**
 * The state that a link describes, and the names of what was wrong in it. A faulty link changes
 * only the settings that it gives correctly, so that nothing typed is lost.
 */
export function readLink<Settings>(
  { fields, examples }: Definition<Settings>,
  link: string,
  current: ViewState<Settings>,
): ViewState<Settings> & { faults: string[] } {
  const given: Partial<Settings> = {};
  const faults: string[] = [];
  let named: Example<Settings> | undefined;
  for (const [name, written] of new URLSearchParams(link)) {
    const key = name as keyof Settings;
    // A link cut in the middle of an escape decodes to U+FFFD.
    const isRead = Object.hasOwn(fields, key) && !written.includes("\uFFFD");
    const value = isRead ? fields[key]?.(written) : undefined;
    const example = name === "example" && examples.find(({ id }) => id === written);
    if (example) named = example;
    else if (value === undefined) faults.push(name);
    else given[key] = value;
  }
  const example = named ?? current.example;
  const isUntouched = current.settings === current.example.settings;
  if (faults.length > 0 && !isUntouched)
    return { ...current, settings: { ...current.settings, ...given }, faults };
  return { example, settings: { ...example.settings, ...given }, faults };
}
