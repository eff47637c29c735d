import { hashState, type State, sameState } from "@nlp/core";
import { mix } from "@nlp/plumbing";
import type { HotState } from "./hot-words.js";
import { EDGE } from "./spelling-model.js";
import { ROOT } from "./spelling-trie.js";

const NO_CONTEXT = /* @__PURE__ */ new Int32Array();
const BETWEEN_WORDS: readonly number[] = [ROOT];

/** All that the scores need to know of a text so far. It does not change once it is handed out. */
export class TextState {
  /** What the search adds to the acoustic score: `settled`, and a guess for the unfinished token. */
  score = 0;
  settled = 0;
  /** The model's score for the finished tokens, unweighted. */
  language = 0;
  context: State = NO_CONTEXT;
  /** The unfinished token: its node in the trie, its last letters, and the log probability of all. */
  node = ROOT;
  history = EDGE;
  spelling = 0;
  hot: HotState | undefined = undefined;
  lexiconNodes = BETWEEN_WORDS;
  /** How many unspaced letters and other words have ended since the text was whole words of the lexicon. */
  loose = 0;
  /** The bytes of an unfinished letter. A copy does not have them. */
  bytes = "";
  /** What the text ends with. */
  ending: "nothing" | "space" | "letter" | "unspaced letter" = "nothing";
  /** Of the text and of where its tokens were cut. */
  hash = 1;
  /** This text with its word ended, which every label that begins a word asks for. `null` if it cannot end. */
  closed: TextState | null | undefined = undefined;

  /** Becomes a copy of `from`, to be extended. */
  copy(from: TextState): TextState {
    this.score = from.score;
    this.settled = from.settled;
    this.language = from.language;
    this.context = from.context;
    this.node = from.node;
    this.history = from.history;
    this.spelling = from.spelling;
    this.hot = from.hot;
    this.lexiconNodes = from.lexiconNodes;
    this.loose = from.loose;
    this.ending = from.ending;
    this.hash = from.hash;
    return this;
  }

  get isInWord(): boolean {
    return this.ending !== "space" && this.ending !== "nothing";
  }

  /** The same for states with the same future. */
  futureHash(): number {
    return mix(mix(hashState(this.context), this.node), this.history);
  }

  /** Whether every continuation adds the same to both scores, or nearly so inside an unknown word. */
  hasFutureOf(other: TextState): boolean {
    return (
      this.node === other.node &&
      this.history === other.history &&
      this.hot === other.hot &&
      this.bytes === other.bytes &&
      this.lexiconNodes.length === other.lexiconNodes.length &&
      this.lexiconNodes.every((node, index) => node === other.lexiconNodes[index]) &&
      sameState(this.context, other.context)
    );
  }
}
