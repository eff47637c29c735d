// All that the page knows of its user, as plain data, and every way to change it. Nothing that was
// typed or dropped is ever replaced: corpora stay on their shelf, and a view's work in its drafts.
import type { Language, Translated } from "../language.js";
import type { Upload } from "../upload.js";
import { type Field, text } from "./fields.js";

export type Values = Record<string, unknown>;

export interface Example<Settings> {
  id: string;
  group: Translated;
  title: Translated;
  settings: Settings;
}

export interface Definition<Settings = Values> {
  view: string;
  /** The settings that a link can carry. */
  fields: { [Key in keyof Settings]?: Field<Settings[Key]> };
  examples: readonly Example<Settings>[];
  /** The example that the view opens on. */
  opening: Translated;
  /** Where the user's own corpora are kept, and which settings belong to the corpus, not to the view. */
  shelf?: { name: string; keys: readonly (keyof Settings & string)[] };
  /** Settings that follow from the others. */
  derive?(settings: Settings): Partial<Settings>;
}

/** A corpus that was typed or dropped, with the settings by which it is read. */
export type OwnCorpus = { corpus: "typed" | "file"; text?: string; upload?: Upload };

/** An example and what the user changed. `changes.corpus` may be the id of a corpus on the shelf. */
export interface Draft {
  example?: string;
  changes: Values;
}

export interface ViewState {
  current: Draft;
  /** The work that an example or a link took the place of, oldest first. */
  drafts: Draft[];
  /** Tells apart the links opened in this view. An entry of the history has that of the last before it. */
  origin?: number;
  /** What was wrong in the link just opened. */
  faults?: string[];
}

export interface State {
  view: string;
  /** Whether the link just opened named no view. */
  isLost?: boolean;
  /** These two follow the browser until they are chosen. */
  language?: Language;
  theme?: "light" | "dark";
  views: Record<string, ViewState>;
  shelves: Record<string, Record<string, OwnCorpus>>;
}

export const viewOf = ({ views }: State, { view }: Definition): ViewState =>
  views[view] ?? { current: { changes: {} }, drafts: [] };

export const shelfOf = ({ shelves }: State, { shelf }: Definition): Record<string, OwnCorpus> =>
  (shelf && shelves[shelf.name]) ?? {};

export const exampleOf = ({ examples }: Definition, { example }: Draft): Example<Values> =>
  examples.find(({ id }) => id === example) ?? examples[0];

export const isSame = (left: unknown, right: unknown): boolean =>
  JSON.stringify(left) === JSON.stringify(right);

export function settingsOf(
  state: State,
  definition: Definition,
  draft = viewOf(state, definition).current,
): Values {
  const example = exampleOf(definition, draft).settings;
  const id = String(draft.changes.corpus);
  const settings: Values = {
    ...example,
    ...draft.changes,
    // A file that did not survive a reload gives way to the example's corpus.
    corpus: definition.fields.corpus?.(id) ?? example.corpus,
    ...(shelfOf(state, definition)[id] as Values),
  };
  return { ...settings, ...definition.derive?.(settings) };
}

export const withView = (
  state: State,
  definition: Definition,
  changes: Partial<ViewState>,
): State => ({
  ...state,
  views: { ...state.views, [definition.view]: { ...viewOf(state, definition), ...changes } },
});

function withCorpus(state: State, definition: Definition, id: string, corpus: Values): State {
  const shelf = { ...shelfOf(state, definition), [id]: corpus as OwnCorpus };
  return { ...state, shelves: { ...state.shelves, [definition.shelf?.name as string]: shelf } };
}

/** Each change goes to the user's corpus if it is a setting of that, and else to the view. */
export function edit(state: State, definition: Definition, changes: Values): State {
  const { current } = viewOf(state, definition);
  const id = String(current.changes.corpus);
  const own = "corpus" in changes ? undefined : shelfOf(state, definition)[id];
  const [inView, inCorpus]: Values[] = [{ ...current.changes }, { ...own }];
  for (const [key, value] of Object.entries(changes))
    (own && key in own ? inCorpus : inView)[key] = value;
  return withView(own ? withCorpus(state, definition, id, inCorpus) : state, definition, {
    current: { ...current, changes: inView },
    faults: [],
  });
}

/** Puts the corpus of `settings` on the shelf, unless it is there, and gives its id. */
export function shelve(state: State, definition: Definition, settings: Values): [State, string] {
  const keys = definition.shelf?.keys ?? [];
  const corpus = Object.fromEntries(keys.map((key) => [key, settings[key]]));
  const shelf = shelfOf(state, definition);
  for (let number = 1; ; number++) {
    const id = `${settings.corpus}${number > 1 ? `-${number}` : ""}`;
    const isFree = !shelf[id] || (!shelf[id].text && !shelf[id].upload);
    if (isFree || isSame(shelf[id], corpus)) return [withCorpus(state, definition, id, corpus), id];
  }
}

/** What a draft holds that the user typed. */
export const typedIn = (definition: Definition, draft: Draft): string[] =>
  Object.entries(draft.changes)
    .filter(
      ([key, value]) =>
        definition.fields[key] === text &&
        value !== "" &&
        value !== exampleOf(definition, draft).settings[key],
    )
    .map(([, value]) => value as string);

/** Shows another draft. The present one is kept if any of it was typed or dropped. */
export function replace(state: State, definition: Definition, next: Draft): State {
  const { current, drafts } = viewOf(state, definition);
  const isWork =
    typedIn(definition, current).length > 0 ||
    String(current.changes.corpus) in shelfOf(state, definition);
  const isKept = [...drafts, next].some((draft) => isSame(draft, current));
  return withView(state, definition, {
    current: next,
    drafts: isWork && !isKept ? [...drafts, current] : drafts,
    faults: [],
  });
}
