// Labels that mark spans, such as B-PER I-PER O: which may follow which, and the spans they mark.

import { checkKind } from "@nlp/plumbing";
import type { Corpus } from "./corpus.js";

/**
 * How labels mark spans. In `bio` each opens with `B-`. In `iob1` it opens with `I-`, and `B-`
 * only parts two of one type. In `bioes` it also closes with `E-` or is a lone `S-`; BILOU, BMES
 * and BMEWO are the same with other letters.
 */
export type ChunkScheme = "bio" | "iob1" | "bioes";
export const CHUNK_SCHEMES: readonly ChunkScheme[] = ["bio", "iob1", "bioes"];

interface Label {
  role: "B" | "I" | "E" | "S" | "O";
  type: string;
}

const OUTSIDE: Label = { role: "O", type: "" };

const ROLES = { B: "B", I: "I", M: "I", E: "E", L: "E", S: "S", U: "S", W: "S" } as const;

function parseLabel(tag: string): Label | undefined {
  if (tag === "O") return OUTSIDE;
  const match = /^([BIMELSUW])(?:[-_](.+))?$/.exec(tag);
  return match ? { role: ROLES[match[1] as keyof typeof ROLES], type: match[2] ?? "" } : undefined;
}

/** The label of each tag id, the boundary's included. */
const labelsOf = (tags: readonly string[]): Label[] => [
  ...tags.map((tag) => parseLabel(tag) ?? OUTSIDE),
  OUTSIDE,
];

const continues = (previous: Label, label: Label): boolean =>
  (previous.role === "B" || previous.role === "I") && previous.type === label.type;

/** The scheme that the corpus follows, if its tags are span labels. */
export function detectScheme({ tags, tagIds }: Corpus): ChunkScheme | null {
  const labels = labelsOf(tags);
  // Other tags may stand between spans, but only a typed pair such as B-X and I-X shows that.
  const opened = new Set(labels.map(({ role, type }) => role === "B" && type));
  const isPaired = labels.some(({ role, type }) => "IE".includes(role) && type && opened.has(type));
  if (!isPaired && !tags.every(parseLabel)) return null;
  const has = (role: string): boolean => labels.some((label) => label.role === role);
  if (!has("B") && !has("I")) return null;
  let scheme: ChunkScheme = "bioes";
  if (!has("E") && !has("S")) {
    // A few spans that open with I- are slips; most of them are another scheme.
    let lead = 0;
    for (let index = 1; index < tagIds.length; index++) {
      const label = labels[tagIds[index]];
      if (label === OUTSIDE || continues(labels[tagIds[index - 1]], label)) continue;
      lead += label.role === "B" ? 1 : -1;
    }
    scheme = lead >= 0 && has("B") ? "bio" : "iob1";
  }
  const rules = new ChunkRules(tags, scheme);
  // Bare letters may be ordinary tags, and E- may belong to a scheme such as IOE, whose spans these
  // rules would forbid. So they count only if they behave as the rules say.
  if (scheme === "bioes" || labels.every(({ type }) => type === "")) {
    const labelled = tagIds.filter((tag) => labels[tag] !== OUTSIDE);
    const breaks = tagIds.filter(
      (tag, index) => index > 0 && !rules.allows(tagIds[index - 1], tag),
    );
    if (breaks.length > labelled.length / 10) return null;
  }
  return rules.freeTag < 0 ? null : scheme;
}

/** A scheme's rules for tag ids. The id `tags.length` is the sentence boundary. */
export class ChunkRules {
  /** A tag that is valid alone and after itself, or -1. Every word may take it, so a path exists. */
  readonly freeTag: number;
  /** For each tag, the tags of its type. */
  readonly siblings: number[][];
  /** The type of span that each tag must continue, or -1. */
  private readonly needs: Int32Array;
  /** The type of span that each tag leaves open, or -1. */
  private readonly opens: Int32Array;

  constructor(
    tags: readonly string[],
    private readonly scheme: ChunkScheme,
  ) {
    const labels = labelsOf(tags);
    const byType = new Map<string, number[]>();
    labels.forEach((label, tag) => {
      if (label === OUTSIDE) return;
      if (!byType.has(label.type)) byType.set(label.type, []);
      byType.get(label.type)?.push(tag);
    });
    this.siblings = labels.map((label) => (label !== OUTSIDE && byType.get(label.type)) || []);
    const typeIf = (roles: string): Int32Array =>
      Int32Array.from(labels, ({ role }, tag) =>
        roles.includes(role) ? this.siblings[tag][0] : -1,
      );
    this.needs = typeIf(scheme === "iob1" ? "B" : "IE");
    this.opens = typeIf("BI");
    const isFree = (_: string, tag: number): boolean =>
      this.allows(tags.length, tag) && this.allows(tag, tags.length);
    this.freeTag = tags.includes("O") ? tags.indexOf("O") : tags.findIndex(isFree);
  }

  allows(previous: number, tag: number): boolean {
    return (
      this.needs[tag] === this.opens[previous] || (this.needs[tag] < 0 && this.scheme !== "bioes")
    );
  }
}

/** A run of words, from `start` up to `end`, that span labels mark as one entity. */
export interface Entity {
  type: string;
  start: number;
  end: number;
}

/** The spans that BIO, IOB1 or BIOES labels mark. As in conlleval, a stray `I-` opens a span. */
export function findEntities(tags: readonly string[]): Entity[] {
  checkKind("tags", Array.isArray(tags), "an array of strings");
  const entities: Entity[] = [];
  let previous = OUTSIDE;
  tags.forEach((tag, position) => {
    const label = parseLabel(tag) ?? OUTSIDE;
    if ((label.role === "I" || label.role === "E") && continues(previous, label)) {
      entities[entities.length - 1].end++;
    } else if (label !== OUTSIDE) {
      entities.push({ type: label.type, start: position, end: position + 1 });
    }
    previous = label;
  });
  return entities;
}
