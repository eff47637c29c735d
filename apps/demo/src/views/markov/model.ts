import { InputError } from "@nlp/core";
import {
  estimateChain,
  estimateHmm,
  type Hmm,
  type MarkovChain,
  parseTagged,
  type TableFault,
  tableFaults,
} from "@nlp/hmm";
import { literal } from "../../code.js";
import { namesOf, parseNumber } from "../../typed-values.js";
import { LIMITS, type Settings } from "./settings.js";
import { cellsOf } from "./typed-tables.js";

export interface Model {
  /** They may be faulty. */
  tables: MarkovChain | Hmm;
  faults: TableFault[];
  /** Declares `model`. */
  code: string;
}

export const sequencesOf = (typed: string): string[][] =>
  typed
    .split("\n")
    .map(namesOf)
    .filter(({ length }) => length > 0);

export function checkLimit(name: keyof typeof LIMITS, { length }: readonly string[]): void {
  if (length === 0) throw new InputError(`the model needs ${name}`);
  if (length > LIMITS[name]) throw new InputError(`the page draws up to ${LIMITS[name]} ${name}`);
}

function typedModel(settings: Settings): Model {
  const [states, symbols] = [namesOf(settings.states), namesOf(settings.symbols)];
  checkLimit("states", states);
  if (settings.hidden) checkLimit("symbols", symbols);
  const numbers = (table: string, rows: number, columns = states.length): number[][] =>
    cellsOf(table, rows, columns).map((row) => row.map(parseNumber));
  const tables = {
    states,
    initial: numbers(settings.initial, 1)[0],
    transition: numbers(settings.transition, states.length),
    end: settings.hasEnd ? numbers(settings.end, 1)[0] : undefined,
    ...(settings.hidden && {
      symbols,
      unknownSymbol: symbols.find((symbol) => symbol === "<UNK>"),
      emission: numbers(settings.emission, states.length, symbols.length),
    }),
  };
  const code = `const model = ${settings.hidden ? "createHmm" : "createChain"}(${literal(tables)});`;
  return { tables, faults: tableFaults(tables), code };
}

function estimatedModel({ data, hidden, hasEnd, epsilon }: Settings): Model {
  const options = { epsilon: parseNumber(epsilon), end: hasEnd || undefined };
  // A comma after a pair only parts it from the next.
  const pairText = data.normalize().replace(/(?<=\/[^\s,;/]+)[,;](?!\d)/g, " ");
  const tagged = hidden ? parseTagged(pairText, { format: "slash" }) : undefined;
  const pairs = tagged?.map(({ words, tags }) =>
    words.map((word, at) => [word, tags[at]] as const),
  );
  const paths = tagged?.map(({ tags }) => tags) ?? sequencesOf(data);
  checkLimit("states", [...new Set(paths.flat())]);
  const tables = pairs ? estimateHmm(pairs, options) : estimateChain(paths, options);
  if (isHmm(tables)) checkLimit("symbols", tables.symbols);
  const code = `const data = ${literal(pairs ?? paths)};\nconst model = ${pairs ? "estimateHmm" : "estimateChain"}(data, ${literal(options)});`;
  return { tables, faults: [], code };
}

export const isHmm = (tables: MarkovChain | Hmm): tables is Hmm => "symbols" in tables;

export const modelOf = (settings: Settings): Model =>
  settings.source === "data" ? estimatedModel(settings) : typedModel(settings);

/** The result, or the error that the view shows in its place. */
export function attempt<Value>(work: () => Value): { value?: Value; failure?: Error } {
  try {
    return { value: work() };
  } catch (error) {
    return { failure: error as Error };
  }
}
