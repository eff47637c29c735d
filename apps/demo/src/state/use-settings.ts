import { shareCorpus } from "./definitions.js";
import {
  type Definition,
  type Example,
  edit,
  exampleOf,
  type OwnCorpus,
  replace,
  type State,
  settingsOf,
  shelfOf,
  shelve,
  type Values,
  viewOf,
} from "./state.js";
import { update, useStore } from "./store.js";

/** After a wait, pass a function, so that what was typed meanwhile is not overwritten. */
type Changes<Settings> = Partial<Settings> | ((latest: Settings) => Partial<Settings>);

export interface Controls<Settings> {
  definition: Definition;
  example: Example<Settings>;
  settings: Settings;
  /** The user's own corpora, and the id of the corpus in use, which may be one of them. */
  shelf: Record<string, OwnCorpus>;
  corpusId: string;
  /** For what the user does by hand. */
  set(changes: Changes<Settings>): void;
  /** For what the page puts in place of the user's work, which is kept as a draft. */
  overwrite(changes: Partial<Settings>): void;
  /** Turns to a corpus on the shelf. It follows the user to the other views. */
  chooseCorpus(id: string, changes?: Partial<Settings>): void;
  /** The same for a new corpus, which `changes` describe. */
  addCorpus(changes: Changes<Settings>): void;
}

/** A view's part of the state. */
export function useSettings<Settings>(ofView: Definition<Settings>): Controls<Settings> {
  const definition = ofView as unknown as Definition;
  const state = useStore();
  const { current } = viewOf(state, definition);
  const settings = settingsOf(state, definition);
  const shelf = shelfOf(state, definition);
  const valuesOf = (latest: State, changes: Changes<Settings>): Values =>
    typeof changes === "function" ? changes(settingsOf(latest, definition) as Settings) : changes;
  const turnTo = (latest: State, corpus: string, changes: Values = {}): State =>
    shareCorpus(edit(edit(latest, definition, { corpus }), definition, changes), definition);
  return {
    definition,
    example: exampleOf(definition, current) as Example<Settings>,
    settings: settings as Settings,
    shelf,
    corpusId: String(
      String(current.changes.corpus) in shelf ? current.changes.corpus : settings.corpus,
    ),
    set: (changes) => update((latest) => edit(latest, definition, valuesOf(latest, changes))),
    overwrite: (changes) =>
      update((latest) =>
        replace(latest, definition, { ...current, changes: { ...current.changes, ...changes } }),
      ),
    chooseCorpus: (id, changes) => update((latest) => turnTo(latest, id, changes)),
    addCorpus: (changes) =>
      update((latest) => {
        const values = valuesOf(latest, changes);
        const [shelved, id] = shelve(latest, definition, {
          ...settingsOf(latest, definition),
          ...values,
        });
        const { corpus: _kind, ...others } = values;
        return turnTo(shelved, id, others);
      }),
  };
}
