import { entropy } from "@nlp/info";
import { transitionTable } from "./probability.js";
import { type Label, type MarkovChain, validChain } from "./tables.js";

/**
 * The share of time that the chain spends in each state in the long run. Where that depends on the
 * start, it is weighted by the initial distribution. A chain that ends starts again.
 *
 * States are eliminated one by one (Grassmann, Taksar and Heyman). That never subtracts and never
 * iterates, so periodic and slowly mixing chains come out as exactly as any other.
 */
export function stationaryDistribution(chain: MarkovChain<Label>): number[] {
  const { initial, transition, end } = validChain(chain);
  const size = initial.length;
  const rows = transition.map((row, from) =>
    Float64Array.from(row, (step, to) => step + (end?.[from] ?? 0) * initial[to]),
  );
  const mass = initial.reduce((sum, probability) => sum + probability);
  const start = Float64Array.from(initial, (probability) => probability / mass);
  // Eliminating a state routes the paths through it around it. One that cannot be left stays, as
  // the root of a closed class, and gathers the start's probability of ending up there.
  const exits = new Float64Array(size);
  const remaining = [...initial.keys()];
  for (let state = size - 1; state >= 0; state--) {
    const targets = Int32Array.from(remaining.filter((to) => to !== state && rows[state][to] > 0));
    if (targets.length === 0) continue;
    remaining.splice(state, 1);
    exits[state] = targets.reduce((sum, to) => sum + rows[state][to], 0);
    const shares = Float64Array.from(targets, (to) => rows[state][to] / exits[state]);
    for (const row of [start, ...remaining.map((from) => rows[from])]) {
      const entering = row[state];
      if (entering === 0) continue;
      for (let at = 0; at < targets.length; at++) row[targets[at]] += entering * shares[at];
    }
  }
  // Put back in reverse order, each state's outflow balances its inflow. `shares` sums to 1.
  const result = new Array<number>(size).fill(0);
  for (const root of remaining) {
    const members = [root];
    const shares = [1];
    for (let state = 0; state < size; state++) {
      if (exits[state] === 0) continue;
      const inflow = members.reduce((sum, from, at) => sum + shares[at] * rows[from][state], 0);
      if (inflow === 0) continue;
      const total = inflow + exits[state];
      for (const at of shares.keys()) shares[at] *= exits[state] / total;
      members.push(state);
      shares.push(inflow / total);
    }
    for (const [at, state] of members.entries()) result[state] = shares[at] * start[root];
  }
  return result;
}

/** Bits a step in the long run: the entropy of each row, weighted by the stationary distribution. */
export function entropyRate(chain: MarkovChain<Label>): number {
  const valid = validChain(chain);
  const [start, ...rows] = transitionTable(valid);
  // After an end comes the choice of the next start.
  const restart = entropy(start);
  return stationaryDistribution(valid).reduce(
    (sum, share, state) =>
      sum + share * (entropy(rows[state]) + (valid.end?.[state] ?? 0) * restart),
    0,
  );
}
