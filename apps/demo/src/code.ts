// Writes the library code that a view shows. The browser tests run it, and check each `// =>`.
import type { Part, Upload } from "./upload.js";

/** Code to be written as it is, inside a value. */
export class Raw {
  constructor(readonly code: string) {}
}

const WIDTH = 68;

/** A value as source code. Properties that are `undefined` are left out. */
export function literal(value: unknown, indent = ""): string {
  if (value instanceof Raw) return value.code;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => (isList ? "" : `${key}: `) + literal(item, inner));
  const [open, close] = isList ? "[]" : "{}";
  const line = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  if (line.length + indent.length <= WIDTH && !line.includes("\n")) return line;
  if (isList && items.every((item) => item.length < 16)) return line;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join("")}${indent}${close}`;
}

/** An expression with its result, rounded as in the manual. */
export function gives(expression: string, result: unknown): string {
  const round = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(round);
    if (typeof value !== "number" || Number.isInteger(value) || !Number.isFinite(value))
      return value;
    if (Math.abs(value) < 1e-4) return new Raw(value.toExponential(3));
    const rounded = Number(value.toFixed(Math.abs(value) < 0.1 ? 6 : 4));
    // A whole number would promise more digits than were kept.
    return Number.isInteger(rounded) ? Number(value.toFixed(5)) : rounded;
  };
  return `${expression}; // => ${literal(round(result)).replace(/\n\s*/g, " ")}`;
}

export const partCode = ({ file, encoding }: Part): string =>
  `${literal(file.name)}${encoding === "utf-8" ? "" : `, ${literal({ encoding })}`}`;

export function uploadCode({ parts }: Upload): string {
  const files = parts.map((part) => `textFiles(${partCode(part)})`);
  return files.length === 1 ? files[0] : `[...${files.join(", ...")}]`;
}

const EXPORTS = {
  "@nlp/core": "countNgrams log10UnknownShare readText splitSentences",
  "@nlp/core/node": "textFiles",
  "@nlp/hmm":
    "beamSearch chainLogProbability createChain createHmm estimateChain estimateHmm evaluateTagger fitHmm lengthDistribution " +
    "logLikelihood posteriorPath readTagged sampleHmm stationaryDistribution trainTagger transitionTable viterbi",
  "@nlp/info": "evaluate",
  "@nlp/ngram": "explain explainFractions generate train",
  "@nlp/ngram/node": "loadModel",
  "@nlp/smoothing":
    "absoluteDiscounting addK interpolation katz kneserNey maximumLikelihood modifiedKneserNey wittenBell",
  "@nlp/tasks": "createKeyboard splitIndices",
};

/** The lines as a whole module, with an import for each function that they call. */
export function program(...lines: (string | false | undefined)[]): string {
  const body = lines.filter((line) => typeof line === "string").join("\n");
  const calls = body.replace(/"(?:[^"\\]|\\.)*"/g, "").match(/\w+(?=\()/g);
  const imports = Object.entries(EXPORTS).flatMap(([from, names]) => {
    const used = names.split(" ").filter((name) => calls?.includes(name));
    return used.length > 0 ? [`import { ${used.join(", ")} } from "${from}";`] : [];
  });
  return `${imports.join("\n")}\n\n${body}`;
}
