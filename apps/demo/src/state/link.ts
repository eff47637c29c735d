// A link is `#/view?example=name`, followed by each setting that differs from that example.
import { shareCorpus } from "./definitions.js";
import {
  type Definition,
  edit,
  exampleOf,
  replace,
  type State,
  settingsOf,
  shelve,
  type Values,
  viewOf,
  withView,
} from "./state.js";

/** In characters, before escaping. */
const LONGEST_INPUT = 2000;

/** Marks a link that left something out. */
export const PARTIAL = "partial";

export function writeLink(
  state: State,
  definition: Definition,
  draft = viewOf(state, definition).current,
): URLSearchParams {
  const example = exampleOf(definition, draft);
  const settings = settingsOf(state, definition, draft);
  const query = new URLSearchParams({ example: example.id });
  const isLong = (key: string): boolean => String(settings[key]).length > LONGEST_INPUT;
  const isLocal = settings.upload || isLong("text");
  for (const key of Object.keys(definition.fields)) {
    if (settings[key] === example.settings[key]) continue;
    if (isLong(key) || (key === "corpus" && isLocal)) query.set(PARTIAL, "true");
    else query.set(key, String(settings[key]));
  }
  return query;
}

/** The settings that a link gives correctly, and the names of those that it does not. */
function readLink(
  { fields, examples }: Definition,
  link: string,
): { example?: string; given: Values; faults: string[] } {
  const given: Values = {};
  const faults: string[] = [];
  let example: string | undefined;
  for (const [key, written] of new URLSearchParams(link)) {
    // A link cut in the middle of an escape decodes to U+FFFD.
    const isRead = Object.hasOwn(fields, key) && !written.includes("\uFFFD");
    const value = isRead ? fields[key]?.(written) : undefined;
    if (key === "example" && examples.some(({ id }) => id === written)) example = written;
    else if (value === undefined) faults.push(key);
    else given[key] = value;
  }
  return { example, given, faults };
}

export function openLink(before: State, definition: Definition, link: string): State {
  const { current, drafts } = viewOf(before, definition);
  // The user's own link leads back to what it was made from, files and long texts included.
  const own = [...drafts, current].findLast(
    (draft) => `${writeLink(before, definition, draft)}` === link,
  );
  if (own) return replace(before, definition, own);

  const { example = current.example, given, faults } = readLink(definition, link);
  const { text, ...changes } = given;
  // A faulty link changes only the settings that it gives correctly.
  const isMended = faults.length > 0 && Object.keys(current.changes).length > 0;
  const draft = isMended
    ? { ...current, changes: { ...current.changes, ...changes } }
    : { example, changes };
  let state = replace(before, definition, draft);
  if (text !== undefined || given.corpus === "typed") {
    const typed = { ...exampleOf(definition, draft).settings, ...given, corpus: "typed" };
    const [shelved, corpus] = shelve(state, definition, typed);
    state = given.corpus === "typed" ? edit(shelved, definition, { corpus }) : shelved;
  }
  return withView(shareCorpus(state, definition), definition, { faults });
}
