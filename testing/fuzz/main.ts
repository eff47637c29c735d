// pnpm fuzz [PARSER...] [--inputs 1000000] [--first 0]
import { parseArgs } from "node:util";
import { createRandom } from "@nlp/core";
import { checkChoice, checkNumber } from "@nlp/plumbing";
import { fuzz } from "./harness.js";
import { PARSERS } from "./parsers.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { inputs: { type: "string", default: "1e6" }, first: { type: "string", default: "0" } },
});
const inputs = checkNumber("inputs", Number(values.inputs), { integer: true, minimum: 1 });
const first = checkNumber("first", Number(values.first), { integer: true, minimum: 0 });
// Most inputs end in an error, whose stack costs more than the parsing. A replay shows it.
if (inputs > 1) Error.stackTraceLimit = 0;
const names = Object.keys(PARSERS);

const chosen = (positionals.length > 0 ? positionals : names).map((name) =>
  checkChoice("parser", name, names),
);

/** The parsers take turns, so that a run that is cut short has tried and reported on them all. */
const TURN = 50_000;

for (let done = 0; done < inputs; done += TURN) {
  const count = Math.min(TURN, inputs - done);
  for (const name of chosen) {
    const { opened, refused, faults } = await fuzz(name, PARSERS[name], count, first + done);
    console.log(
      `${name}, up to ${done + count}: ${opened} opened, ${refused} refused, ${faults.length} faults`,
    );
    for (const { input, error } of faults) {
      const text = Buffer.from(PARSERS[name].mutate(createRandom(input))).toString();
      console.error(`pnpm fuzz ${name} --first ${input} --inputs 1`);
      console.error(JSON.stringify(text.slice(0, 600)), error);
      process.exitCode = 1;
    }
  }
}
