import { END_ID, UNKNOWN_ID } from "@nlp/core";
import { mix } from "@nlp/plumbing";
import { addBytes, hasBytes } from "../bytes.js";
import { codePoints, plainText, SPACE_CODE, UNSPACED_LETTER } from "../letters.js";
import type { Weights } from "../weights.js";
import type { HotState } from "./hot-words.js";
import type { Lexicon } from "./lexicon.js";
import type { Letter, SpelledModel } from "./spelled-model.js";
import { EDGE } from "./spelling-model.js";
import { OUTSIDE, ROOT } from "./spelling-trie.js";
import { TextState } from "./text-state.js";
import { CUT } from "./token-style.js";

/** A run of a label's text between word boundaries. */
export interface Part {
  /** As it is written, as hot words and lexicons match it, and as the model reads it. */
  written: number[];
  plain: number[];
  letters: Letter[];
  isUnspaced: boolean;
  /** The label's text if it has some bytes of a letter, and otherwise empty. */
  byte: string;
}

/** A label's text, cut at its spaces. So a space is two empty parts. */
export function partsOf(text: string, model?: SpelledModel): Part[] {
  // The letter may turn out to be unspaced.
  if (hasBytes(text))
    return [{ written: [], plain: [], letters: [], isUnspaced: true, byte: text }];
  return text.split(" ").map((part) => ({
    written: codePoints(part),
    plain: codePoints(plainText(part)),
    letters: model?.spell(part) ?? [],
    isUnspaced: UNSPACED_LETTER.test(part),
    byte: "",
  }));
}

const CUT_CODE = CUT.charCodeAt(0);

interface ScorerSettings extends Weights {
  model?: SpelledModel;
  lexicon?: Lexicon;
  hot?: HotState;
  hotWordBonus: number;
  boundaries: boolean;
}

/** Scores a text as it grows: by the model, the hot words and the lexicon. `null` is a text that is not allowed. */
export class TextScorer {
  /** Most extensions score too low to be kept, so each is tried in this first. */
  private spare = new TextState();

  constructor(private readonly settings: ScorerSettings) {}

  start(): TextState {
    const { model, hot, boundaries } = this.settings;
    const state = new TextState();
    if (model) state.context = model.scores.start(boundaries);
    state.hot = hot;
    return state;
  }

  /** Whether a token may end before this label, though no space shows it. */
  mayCut(state: TextState, parts: readonly Part[]): boolean {
    const cuts = this.settings.model?.cuts;
    if (cuts === undefined || cuts === "nowhere") return false;
    return cuts === "anywhere" || parts[0].isUnspaced || state.ending === "unspaced letter";
  }

  /** The text with a label after it, and with a token's end before its letters if `cut`. It must score `least`. */
  extend(from: TextState, parts: readonly Part[], cut: boolean, least: number): TextState | null {
    if (parts[0].byte !== "") return this.extendByBytes(from, parts[0].byte, cut, least);
    // Bytes that make no letter write nothing.
    let state: TextState | null = from.bytes === "" ? from : new TextState().copy(from);
    let isCutDue = cut;
    for (let index = 0; index < parts.length && state; index++) {
      if (index > 0) state = this.close(state);
      if (!state || parts[index].written.length === 0) continue;
      state = this.write(state, parts[index], isCutDue);
      isCutDue = false;
      if (!state || (index === parts.length - 1 && state.score < least)) return null;
      this.spare = new TextState();
    }
    return isCutDue || !state || state.score < least ? null : state;
  }

  private extendByBytes(
    from: TextState,
    text: string,
    cut: boolean,
    least: number,
  ): TextState | null {
    const { letters, bytes } = addBytes(from.bytes, text);
    const parts = partsOf(letters, this.settings.model);
    const state = cut && !this.mayCut(from, parts) ? null : this.extend(from, parts, cut, least);
    return state && Object.assign(new TextState().copy(state), { bytes });
  }

  /** The text as a whole sentence. */
  finish(from: TextState): TextState | null {
    const closed = this.close(from);
    const { model, boundaries } = this.settings;
    if (!closed || closed.loose > 0) return null;
    const state = new TextState().copy(closed);
    if (model && boundaries)
      this.charge(state, model.scores.step(state.context, END_ID, state.context.slice()));
    state.score = state.settled;
    return state;
  }

  private write(from: TextState, part: Part, cut: boolean): TextState | null {
    const { model, hot, lexicon } = this.settings;
    const state = this.spare.copy(from);
    if (model) {
      if (!from.isInWord) {
        if (from.ending === "space") this.read(state, model, model.between);
        this.read(state, model, model.opening);
      }
      if (cut) {
        if (state.node === ROOT) return null;
        this.read(state, model, model.joint);
        state.hash = mix(state.hash, CUT_CODE);
      }
      this.read(state, model, part.letters);
    }
    if (hot || lexicon) for (const code of part.plain) if (!this.match(state, code)) return null;
    for (const code of part.written) state.hash = mix(state.hash, code);
    state.ending = part.isUnspaced ? "unspaced letter" : "letter";
    return this.scored(state);
  }

  private close(from: TextState): TextState | null {
    if (!from.isInWord) return from;
    if (from.closed !== undefined) return from.closed;
    const { model, wordBonus } = this.settings;
    const state = new TextState().copy(from);
    if (model) this.read(state, model, model.closing);
    else state.settled += wordBonus;
    state.hash = mix(state.hash, SPACE_CODE);
    state.ending = "space";
    from.closed = this.match(state, SPACE_CODE) ? this.scored(state) : null;
    return from.closed;
  }

  private read(state: TextState, model: SpelledModel, letters: readonly Letter[]): void {
    const { trie, spellings } = model;
    for (let index = 0; index < letters.length; index++) {
      const { code, kind, logShare } = letters[index];
      if (code !== CUT_CODE) {
        state.node = trie.child(state.node, code);
        state.spelling += spellings.log(state.history, kind) + logShare;
        state.history = spellings.after(state.history, kind);
      } else if (state.node !== ROOT) this.endToken(state, model);
    }
  }

  private endToken(state: TextState, model: SpelledModel): void {
    const id = Math.max(model.trie.wordAt(state.node), UNKNOWN_ID);
    const next = new Int32Array(state.context.length);
    let log = model.scores.step(state.context, id, next);
    if (id === UNKNOWN_ID && !state.hot?.endsWord)
      log += this.oddness(model, state.spelling + model.spellings.log(state.history, EDGE));
    this.charge(state, log);
    state.settled += this.settings.wordBonus;
    state.context = next;
    state.node = ROOT;
    state.history = EDGE;
    state.spelling = 0;
  }

  /** How much less likely than the rarest word an unknown one is, given its spelling's log probability. */
  private oddness(model: SpelledModel, spelling: number): number {
    const { unknownPenalty } = this.settings;
    return Math.min(0, Math.min(0, model.logWords + spelling) - unknownPenalty);
  }

  private charge(state: TextState, log: number): void {
    state.language += log;
    state.settled += this.settings.modelWeight * log;
  }

  /** Follows a letter through the hot words and the lexicon, and tells whether the text is still allowed. */
  private match(state: TextState, code: number): boolean {
    const { lexicon, hotWordBonus } = this.settings;
    const { hot, lexiconNodes } = state;
    const isSpace = code === SPACE_CODE;
    // Punctuation and a space after it are one boundary.
    if (hot && (hot.isInWord || !isSpace || hot.children.has(code))) {
      state.hot = hot.next(code);
      state.settled += hotWordBonus * state.hot.completed;
    }
    if (!lexicon) return true;
    const nodes = lexicon.next(lexiconNodes, code, hot?.endsWord === true);
    state.lexiconNodes = nodes;
    if (!isSpace) return nodes.length > 0 || state.hot?.isInWord === true;
    if (nodes.includes(ROOT)) state.loose = 0;
    // A second space leaves the nodes as they were.
    else if (nodes[0] !== lexiconNodes[0]) state.loose++;
    return nodes.length > 0;
  }

  /** Guesses that an unfinished token will be the likeliest that begins so, and lends it its bonus. */
  private scored(state: TextState): TextState {
    const { model, modelWeight, wordBonus, hotWordBonus } = this.settings;
    const { node, hot } = state;
    state.score = state.settled + (hot ? hotWordBonus * hot.advance : 0);
    if (!model || node === ROOT) return state;
    let guess =
      node === OUTSIDE ? model.scores.logUnigrams[UNKNOWN_ID] : model.trie.bestWeights[node];
    if (node === OUTSIDE && !hot?.isInWord) guess += this.oddness(model, state.spelling);
    state.score += modelWeight * guess + wordBonus;
    return state;
  }
}
