import { definition as markov } from "../views/markov/settings.js";
import { definition as ngrams } from "../views/ngrams/settings.js";
import { definition as smoothing } from "../views/smoothing/settings.js";
import { definition as surprise } from "../views/surprise/settings.js";
import { definition as tagger } from "../views/tagger/settings.js";
import { definition as write } from "../views/write/settings.js";
import { type Definition, type State, shelfOf, viewOf, withView } from "./state.js";

/** They load with the page, so that a link is read before its view's code comes. */
export const DEFINITIONS = [
  ngrams,
  smoothing,
  surprise,
  write,
  markov,
  tagger,
] as unknown as Definition[];

/** Takes the corpus of a view, if it is the user's own, to the others that share its shelf. */
export function shareCorpus(state: State, from: Definition): State {
  const { corpus } = viewOf(state, from).current.changes;
  if (!(String(corpus) in shelfOf(state, from))) return state;
  return DEFINITIONS.filter(
    (other) => other !== from && other.shelf?.name === from.shelf?.name,
  ).reduce((shared, other) => {
    const { current } = viewOf(shared, other);
    // An example's input says nothing about another corpus, so it goes. One that was typed stays.
    const changes = { input: "", ...current.changes, corpus };
    return withView(shared, other, { current: { ...current, changes } });
  }, state);
}
