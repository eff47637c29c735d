import { Lattice } from "../decode/lattice.js";
import { cellCount, KEPT_LENGTH, type Parameters } from "../kernels/parameters.js";

let kept: Lattice | undefined;

/**
 * An HMM, in logs, and a sequence as the general decoder's input. Node `position * size + state`
 * is that cell of the trellis. The lattice is valid until the next call.
 */
export function latticeOf(logs: Parameters, ids: Int32Array, length: number): Lattice {
  const { size, initial, transition, emission, end } = logs;
  const nodes = cellCount(length, size, 26);
  kept ??= new Lattice();
  const lattice = nodes > KEPT_LENGTH ? new Lattice() : kept;
  lattice.reserve(length, nodes);
  lattice.transitions = transition;
  const { starts, scores, rows, columns, firstSuccessors, endSuccessors } = lattice;
  for (let position = 0, node = 0; position < length; position++) {
    const next = node + size;
    const emissions = ids[position] * size;
    starts[position + 1] = next;
    for (let state = 0; state < size; state++, node++) {
      let score = emission[emissions + state];
      if (position === 0) score += initial[state];
      if (position === length - 1) score += end[state];
      scores[node] = score;
      rows[node] = state * size;
      columns[node] = state;
      firstSuccessors[node] = next;
      endSuccessors[node] = next + size;
    }
  }
  return lattice;
}
