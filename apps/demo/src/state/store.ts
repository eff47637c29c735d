// The one copy of the state. The address and the tab's storage are written from it, and the address
// is read only when it is news: Back and Forward change the view, and never bring back older text.
import { useSyncExternalStore } from "react";
import { chooseLanguage, linkLanguage } from "../language.js";
import { DEFINITIONS } from "./definitions.js";
import { openLink, writeLink } from "./link.js";
import { type Definition, type State, viewOf, withView } from "./state.js";
import { restore, save } from "./storage.js";

/** Safari refuses to rewrite the address more than 100 times in 30 seconds. */
const WRITING_DELAY = 320;

let state: State = { view: DEFINITIONS[0].view, views: {}, shelves: {} };
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  const definition = DEFINITIONS.find(({ view }) => view === state.view) as Definition;
  const address = new URL(`#/${state.view}?${writeLink(state, definition)}`, location.href);
  if (state.language) address.searchParams.set("lang", state.language);
  save(state);
  history.replaceState({ origin: viewOf(state, definition).origin }, "", address);
}

export function update(change: (latest: State) => State): void {
  state = change(state);
  timer ??= setTimeout(write, WRITING_DELAY);
  for (const listener of listeners) listener();
}

function followAddress(before: State): State {
  const [, view, query] = /^#?\/?([^?]*)\??(.*)/s.exec(location.hash) as string[];
  const definition = view ? DEFINITIONS.find((one) => one.view === view) : DEFINITIONS[0];
  const written: number | undefined = history.state?.origin;
  const inLink = linkLanguage(location.search);
  const language = written ? (before.language ?? inLink) : (inLink ?? before.language);
  const shown = definition ?? (DEFINITIONS.find((one) => one.view === before.view) as Definition);
  const { current, origin } = viewOf(before, shown);
  const example = current.example ?? shown.opening[language ?? chooseLanguage(navigator.languages)];
  const isLink = definition && query && !(written && written === origin);
  const visited = withView({ ...before, view: shown.view, isLost: !definition, language }, shown, {
    current: { example, changes: current.changes },
    origin: (isLink ? written : origin) ?? Date.now(),
    faults: [],
  });
  return isLink ? openLink(visited, shown, query) : visited;
}

export async function startStore(): Promise<void> {
  state = (await restore()) ?? state;
  const follow = (): void => {
    update(followAddress);
    write();
  };
  follow();
  // Unlike hashchange, this fires between entries that differ in more than their hash.
  addEventListener("popstate", follow);
  addEventListener("pagehide", () => save(state));
  addEventListener("beforeunload", (event) => {
    const isEdited = Object.values(state.views).some(
      ({ current, drafts }) => drafts.length > 0 || Object.keys(current.changes).length > 0,
    );
    if (!save(state) && isEdited) event.preventDefault();
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStore = (): State => useSyncExternalStore(subscribe, () => state);
