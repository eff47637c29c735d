// Prefix beam search (Hannun et al. 2014, "First-pass large vocabulary continuous speech recognition
// using bi-directional recurrent DNNs"), with texts that have the same future recombined.
import { mix } from "@nlp/plumbing";
import { type FrameReader, logAdd } from "./frames.js";
import type { Part, TextScorer } from "./language/text-scorer.js";
import { NO_LABEL, Prefix, selectBest } from "./prefix.js";

interface BeamSettings {
  beamWidth: number;
  beamMargin: number;
  top: number;
}

/** After a frame that filled the beam, the next looks only this much further than that one reached. */
const MARGIN_GROWTH = 2;
const FRAMES_BETWEEN_RECOMBINING = 4;
/** What passing over a frame costs when no allowed label has any probability in it. */
const LOG_SKIP = -100;

export class Beam {
  /** The best comes first. */
  prefixes: Prefix[];
  /** How many frames have been read. */
  frame = 0;
  private margin: number;
  /** In the frame being read, a prefix that scores below this is out. It only rises. */
  private threshold = -Infinity;
  private readonly columns: Int32Array;
  private readonly logs: Float64Array;

  constructor(
    private readonly labels: readonly (readonly Part[])[],
    private readonly scorer: TextScorer,
    private readonly settings: BeamSettings,
  ) {
    const root = new Prefix(NO_LABEL, false, scorer.start(), undefined);
    Object.assign(root, { blank: 0, total: 0, score: 0, isInBeam: true });
    this.prefixes = [root];
    this.margin = settings.beamMargin;
    // More extensions of one prefix than the beam holds could not all stay.
    this.columns = new Int32Array(Math.min(labels.length, Math.max(settings.beamWidth, 8)));
    this.logs = new Float64Array(this.columns.length);
  }

  /** Reads the frame that `frames` is at. */
  advance(frames: FrameReader): void {
    this.extendAll(frames);
    this.settle(frames);
    this.prune();
    if (++this.frame % FRAMES_BETWEEN_RECOMBINING === 0) this.recombine();
  }

  /** Keeps the prefixes that pass a test, in their order. */
  keep(passes: (prefix: Prefix) => boolean): void {
    const kept: Prefix[] = [];
    for (const prefix of this.prefixes) {
      if (passes(prefix)) kept.push(prefix);
      else prefix.leave();
    }
    this.prefixes = kept;
  }

  private extendAll(frames: FrameReader): void {
    const { prefixes, columns, logs } = this;
    const leader = prefixes[0];
    const size = prefixes.length;
    // The leader's likeliest move sets a threshold, and with it the labels worth trying.
    const { best } = frames;
    const repeated = leader.label === NO_LABEL ? -Infinity : leader.held + frames.log(leader.label);
    const staying = Math.max(leader.total + frames.blank, repeated);
    this.threshold = staying + leader.state.score - this.margin;
    const writes = this.labels[best].length > 0;
    if (writes) this.extend(leader, best, frames.log(best));
    const count = frames.likeliest(this.threshold - leader.score, columns);
    for (let rank = 0; rank < count; rank++) logs[rank] = frames.log(columns[rank]);
    for (let index = 0; index < size; index++) {
      const prefix = prefixes[index];
      const { score } = prefix;
      for (let rank = 0; rank < count && score + logs[rank] >= this.threshold; rank++)
        if (index > 0 || columns[rank] !== best) this.extend(prefix, columns[rank], logs[rank]);
    }
  }

  private extend(prefix: Prefix, label: number, log: number): void {
    // A label that repeats is a new one only after a blank.
    const mass = (label === prefix.label ? prefix.blank : prefix.total) + log;
    if (mass === -Infinity || mass + prefix.state.score < this.threshold) return;
    this.feed(prefix, label, false, mass);
    if (this.scorer.mayCut(prefix.state, this.labels[label])) this.feed(prefix, label, true, mass);
  }

  private feed(prefix: Prefix, label: number, cut: boolean, mass: number): void {
    let child = prefix.child;
    while (child && (child.label !== label || child.cut !== cut)) child = child.sibling;
    if (!child) {
      const state = this.scorer.extend(
        prefix.state,
        this.labels[label],
        cut,
        this.threshold - mass,
      );
      if (!state) return;
      // A second space changes nothing.
      if (state === prefix.state && label === prefix.label) child = prefix;
      else child = prefix.child = new Prefix(label, cut, state, prefix.child);
    }
    const score = mass + child.state.score;
    if (!child.isInBeam) {
      if (score < this.threshold) return;
      child.isInBeam = true;
      this.prefixes.push(child);
    }
    if (mass > child.arriving) child.source = prefix.trace;
    child.arriving = logAdd(child.arriving, mass);
    if (score - this.margin > this.threshold) this.threshold = score - this.margin;
  }

  /** Adds up the three ways into each prefix: a blank, its label again, and its label anew. */
  private settle(frames: FrameReader): void {
    const { prefixes, frame } = this;
    const blankLog = this.threshold === -Infinity && this.isStuck(frames) ? LOG_SKIP : frames.blank;
    let leader = 0;
    for (let index = 0; index < prefixes.length; index++) {
      const prefix = prefixes[index];
      const { label, arriving, trace } = prefix;
      const peak = label === NO_LABEL ? -Infinity : frames.log(label);
      const blank = prefix.total + blankLog;
      const repeated = prefix.held + peak;
      if (arriving > blank && arriving > repeated)
        prefix.trace = { label, start: frame, end: frame + 1, peak, previous: prefix.source };
      else if (trace && repeated > blank) {
        const { start, previous } = trace;
        prefix.trace = { label, start, end: frame + 1, peak: Math.max(peak, trace.peak), previous };
      }
      prefix.blank = blank;
      prefix.held = logAdd(repeated, arriving);
      prefix.total = logAdd(blank, prefix.held);
      prefix.score = prefix.total + prefix.state.score;
      prefix.isGrowing = arriving > -Infinity;
      prefix.arriving = -Infinity;
      prefix.source = undefined;
      if (prefix.score > prefixes[leader].score) leader = index;
    }
    [prefixes[0], prefixes[leader]] = [prefixes[leader], prefixes[0]];
  }

  /** Whether the frame would end every prefix, as exact zeros can under a lexicon. */
  private isStuck(frames: FrameReader): boolean {
    const goesOn = ({ label, arriving, held }: Prefix): boolean =>
      label !== NO_LABEL && Math.max(arriving, held + frames.log(label)) > -Infinity;
    return frames.blank === -Infinity && !this.prefixes.some(goesOn);
  }

  private prune(): void {
    const { beamWidth, beamMargin } = this.settings;
    const { prefixes } = this;
    const best = prefixes[0].score;
    const least = Math.max(best - beamMargin, -Number.MAX_VALUE);
    let count = 0;
    for (let index = 0; index < prefixes.length; index++) {
      if (prefixes[index].score >= least) prefixes[count++] = prefixes[index];
      else prefixes[index].leave();
    }
    // Popping is several times faster than setting the length.
    while (prefixes.length > count) prefixes.pop();
    this.margin = beamMargin;
    if (count <= beamWidth) return;
    selectBest(prefixes, beamWidth);
    this.margin = Math.min(beamMargin, best - prefixes[beamWidth - 1].score + MARGIN_GROWTH);
    while (prefixes.length > beamWidth) prefixes.pop()?.leave();
  }

  /**
   * Of prefixes that differ only in a past that the model has forgotten, the best will stay the best,
   * and only `top` are needed. Those that spell one text with other labels are added up.
   */
  private recombine(): void {
    const { top, beamMargin } = this.settings;
    const groups = new Map<number, Prefix[]>();
    this.prefixes.sort((left, right) => right.score - left.score);
    this.keep((prefix) => {
      const { label, state } = prefix;
      const key = mix(state.futureHash(), label) >> 2;
      const group = groups.get(key);
      let rivals = 0;
      for (const other of group ?? []) {
        if (other.label !== label || !other.state.hasFutureOf(state)) continue;
        if (other.state.hash === state.hash) {
          other.blank = logAdd(other.blank, prefix.blank);
          other.held = logAdd(other.held, prefix.held);
          other.total = logAdd(other.total, prefix.total);
          other.score = other.total + other.state.score;
          return false;
        }
        rivals++;
      }
      // One that is still gaining paths may yet overtake.
      if (rivals >= top && !prefix.isGrowing && beamMargin < Infinity) return false;
      if (group) group.push(prefix);
      else groups.set(key, [prefix]);
      return true;
    });
  }
}
