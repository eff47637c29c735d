import { codePointsOf, textOf } from "../code-points.js";
import { damagedFile } from "./model-file.js";
import { NONE } from "./piece-trie.js";

const LABEL = 0x800000ff | 0;
const ENDS_RULE = 0x100;

/** What a unit's place is XORed with to give the place of its value, and with a byte that of a child. */
const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >> 6);

/**
 * A file's normalisation rules, each from some characters to others. They are saved as a length, a
 * Darts-clone double array of that many bytes over the UTF-8 to be replaced, and then the
 * replacements, each ended by a NUL. The array's values are offsets among those.
 */
export class Rules {
  /** A node is the place of a unit, and 0 is the root. */
  private readonly units: Int32Array;
  private readonly replacements: Uint8Array;
  private readonly decoded = new Map<number, Int32Array>();

  constructor(bytes: Uint8Array) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const size = bytes.length > 4 ? view.getUint32(0, true) : 0;
    if (bytes.length > 0 && size + 4 >= bytes.length) throw damagedFile("its rules are cut off");
    this.units = new Int32Array(size >> 2).map((_unit, at) => view.getInt32(4 + 4 * at, true));
    this.replacements = bytes.subarray(4 + size);
  }

  /** Whether some rule has a space among the characters that it replaces. */
  get matchesSpace(): boolean {
    return this.units.some(
      (unit, node) => unit >= 0 && offsetOf(unit) !== 0 && this.childByByte(node, 32) !== NONE,
    );
  }

  child(node: number, codePoint: number): number {
    if (codePoint < 0x80) return this.childByByte(node, codePoint);
    const following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    const lead = ((0xff80 >> following) & 0xff) | (codePoint >> (6 * following));
    let reached = this.childByByte(node, lead);
    for (let shift = 6 * following - 6; shift >= 0 && reached !== NONE; shift -= 6)
      reached = this.childByByte(reached, 0x80 | ((codePoint >> shift) & 0x3f));
    return reached;
  }

  endsRule(node: number): boolean {
    return (this.units[node] & ENDS_RULE) !== 0;
  }

  /** The code points that the rule which ends at `node` puts in. */
  replacementAt(node: number): Int32Array {
    let replacement = this.decoded.get(node);
    if (!replacement) {
      const start = this.units[node ^ offsetOf(this.units[node])] & 0x7fffffff;
      const end = this.replacements.indexOf(0, start);
      if (end < 0) throw damagedFile("one of its rules has no replacement");
      replacement = Int32Array.from(codePointsOf(textOf(this.replacements.subarray(start, end))));
      this.decoded.set(node, replacement);
    }
    return replacement;
  }

  private childByByte(node: number, byte: number): number {
    const { units } = this;
    if (units.length === 0) return NONE;
    const child = node ^ offsetOf(units[node]) ^ byte;
    return child < units.length && (units[child] & LABEL) === byte ? child : NONE;
  }
}
