import { InputError, type Place, type TextStream } from "@nlp/core";
import { checkOptions, filledLines, parseObject, quote } from "@nlp/plumbing";
import {
  type Candidate,
  checkScoredAlike,
  hasScore,
  isCandidate,
  type NbestList,
} from "./rescore.js";

/** Kaldi's tables that go with n-best lists, each with a key and a value on every line. */
export interface NbestOptions {
  /** The cost of each hypothesis, such as `ac_cost`: a score with its sign turned. */
  costs?: TextStream;
  /** The right text of each utterance. */
  references?: TextStream;
}

function keyAndValue(line: string): [string, string] {
  const [key, ...words] = line.trim().split(/\s+/);
  return [key, words.join(" ")];
}

type Table = Map<string, [value: string, place: Place]>;

async function readTable(stream: TextStream): Promise<Table> {
  const table: Table = new Map();
  for await (const [line, place] of filledLines(stream)) {
    const [key, value] = keyAndValue(line);
    if (table.has(key)) throw new InputError(`${quote(key)} is listed twice`, place);
    table.set(key, [value, place]);
  }
  return table;
}

function kaldiEntry(line: string, place: Place, costs?: Table): NbestList {
  const [key, text] = keyAndValue(line);
  const id = /^(.+)-\d+$/.exec(key)?.[1];
  if (id === undefined) {
    const reason = `${quote(key)} is neither JSON nor an utterance and a rank, such as utt7-1`;
    throw new InputError(reason, place);
  }
  if (!costs) return { id, hypotheses: [{ text }] };
  const [cost, costPlace] = costs.get(key) ?? [];
  if (cost === undefined) throw new InputError(`${quote(key)} has no cost`, place);
  if (cost === "" || !Number.isFinite(Number(cost)))
    throw new InputError(`the cost ${quote(cost)} is not a number`, costPlace);
  return { id, hypotheses: [{ text, score: -Number(cost) }] };
}

function jsonEntry(line: string, place: Place): NbestList {
  const { id, reference, hypotheses, ...candidate } = parseObject(line, place);
  const list = hypotheses ?? (id === undefined ? undefined : [candidate]);
  const candidates: unknown[] | undefined = Array.isArray(list)
    ? list.map((item) => (typeof item === "string" ? { text: item } : item))
    : undefined;
  if (!candidates?.every(isCandidate)) {
    const reason =
      'a record needs "hypotheses": [{ "text", "score" }, …], or "id", "text" and "score"';
    throw new InputError(reason, place);
  }
  for (const candidate of candidates) {
    if (hasScore(candidate)) continue;
    const name = Object.keys(candidate).find((key) => /score|prob|cost|confidence/i.test(key));
    if (name) throw new InputError(`a hypothesis has ${quote(name)}, but no "score"`, place);
  }
  if (!["string", "number", "undefined"].includes(typeof id))
    throw new InputError('"id" must be a string or a number', place);
  if (reference !== undefined && typeof reference !== "string")
    throw new InputError('"reference" must be a string', place);
  return { id: id?.toString(), hypotheses: candidates as Candidate[], reference };
}

/**
 * Reads n-best lists: JSON Lines, with a list or a hypothesis on each line, or Kaldi's `utt7-1 the text`.
 * Lines with one id are one list, wherever they stand.
 */
export async function readNbest(
  stream: TextStream,
  options: NbestOptions = {},
): Promise<NbestList[]> {
  checkOptions(options, ["costs", "references"]);
  const costs = options.costs === undefined ? undefined : await readTable(options.costs);
  const references =
    options.references === undefined ? undefined : await readTable(options.references);
  const lists = new Map<string | number, NbestList>();
  for await (const [line, place] of filledLines(stream)) {
    const isJson = line.trimStart().startsWith("{");
    if (isJson && costs)
      throw new InputError("JSON Lines hold their own scores, and take no `costs`", place);
    const entry = isJson ? jsonEntry(line, place) : kaldiEntry(line, place, costs);
    const key = entry.id ?? lists.size;
    const list = lists.get(key) ?? { id: entry.id, hypotheses: [] };
    lists.set(key, list);
    for (const hypothesis of entry.hypotheses) {
      list.hypotheses.push(hypothesis);
      checkScoredAlike(list.hypotheses[0], hypothesis, place);
    }
    list.reference ??= references?.get(entry.id ?? "")?.[0] ?? entry.reference;
  }
  return [...lists.values()];
}
