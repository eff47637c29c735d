// pnpm fuzz [PARSER...] [--inputs 1000000] [--first 0]
import { parseArgs } from "node:util";
import { createRandom } from "@nlp/core";
import { checkChoice, checkNumber } from "@nlp/core/internal";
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

for (const name of positionals.length > 0 ? positionals : names) {
  const parser = PARSERS[checkChoice("parser", name, names)];
  const start = process.cpuUsage();
  const { opened, refused, faults } = await fuzz(name, parser, inputs, first);
  const { user, system } = process.cpuUsage(start);
  const seconds = ((user + system) / 1e6).toFixed(1);
  console.log(
    `${name}: ${opened} opened, ${refused} refused, ${faults.length} faults, ${seconds} s of CPU`,
  );
  for (const { input, error } of faults) {
    const text = JSON.stringify(Buffer.from(parser.mutate(createRandom(input))).toString());
    console.error(`pnpm fuzz ${name} --first ${input} --inputs 1\n${text.slice(0, 600)}\n`, error);
    process.exitCode = 1;
  }
}
