import { useEffect, useState } from "react";
import { useLocale } from "../language.js";
import {
  type Definition,
  type Example,
  parseHash,
  readLink,
  type ViewState,
  writeLink,
} from "./link.js";

type State<Settings> = ViewState<Settings> & { faults?: string[] };

export interface Controls<Settings> extends State<Settings> {
  definition: Definition<Settings>;
  /** After a wait, pass a function, so that what was typed meanwhile is not overwritten. */
  set(changes: Partial<Settings> | ((latest: Settings) => Partial<Settings>)): void;
  choose(example: Example<Settings>): void;
}

/** Each view's state, kept while another view is open. */
const remembered = new Map<string, unknown>();

/** Browsers refuse to rewrite the address more than a few times a second. */
const ADDRESS_DELAY = 150;

function followAddress<Settings>(
  definition: Definition<Settings>,
  current: State<Settings>,
): State<Settings> {
  const { view, query } = parseHash(location.hash);
  const isOwn = query === String(writeLink(definition, current));
  if (view !== definition.view || query === "" || isOwn) return { ...current };
  return readLink(definition, query, current);
}

/** A view's settings, kept in step with the address. `adopt` adjusts them unless a link is opened. */
export function useSettings<Settings>(
  definition: Definition<Settings>,
  adopt = (state: ViewState<Settings>): Settings => state.settings,
): Controls<Settings> {
  const { view, examples, opening } = definition;
  const { language } = useLocale();
  const [state, setState] = useState((): State<Settings> => {
    const example = examples.find(({ id }) => id === opening[language]) ?? examples[0];
    const last = (remembered.get(view) as State<Settings>) ?? {
      example,
      settings: example.settings,
    };
    return followAddress(definition, { example: last.example, settings: adopt(last) });
  });

  useEffect(() => {
    remembered.set(view, state);
    const timer = setTimeout(() => {
      const hash = `#/${view}?${writeLink(definition, state)}`;
      if ([view, ""].includes(parseHash(location.hash).view)) history.replaceState(null, "", hash);
    }, ADDRESS_DELAY);
    const follow = (): void => {
      clearTimeout(timer);
      setState((current) => followAddress(definition, current));
    };
    // Unlike hashchange, this fires before the timer could write over the new address.
    addEventListener("popstate", follow);
    return () => {
      clearTimeout(timer);
      removeEventListener("popstate", follow);
    };
  }, [definition, view, state]);

  return {
    ...state,
    definition,
    set: (changes) =>
      setState(({ example, settings }) => ({
        example,
        settings: { ...settings, ...(typeof changes === "function" ? changes(settings) : changes) },
      })),
    choose: (example) => setState({ example, settings: example.settings }),
  };
}
