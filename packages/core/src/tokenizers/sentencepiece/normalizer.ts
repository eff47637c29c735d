import { IntegerList } from "../integer-list.js";
import type { ModelFile } from "./model-file.js";
import { NONE, type PieceTrie } from "./piece-trie.js";
import { Rules } from "./rules.js";

const SPACE = 32;
const SPACE_MARK = 0x2581;

/** Applies a file's rules, the longest first, and its treatment of spaces. User-defined pieces are spared. */
export class Normalizer {
  readonly output = new IntegerList();
  readonly rules: Rules;
  private readonly mark: number;
  private dropsSpace = false;

  constructor(
    private readonly file: ModelFile,
    private readonly userDefined: PieceTrie,
  ) {
    this.rules = new Rules(file.rules);
    this.mark = file.escapesSpaces ? SPACE_MARK : SPACE;
  }

  /**
   * Sets `output`. Returns false if the text would come out otherwise as a word inside a sentence,
   * as one that ends in a written `▁` does.
   */
  normalize(input: IntegerList): boolean {
    const { output, mark } = this;
    const { addsSpace, spaceIsSuffix, collapsesSpaces } = this.file;
    output.length = 0;
    if (input.length === 0) return collapsesSpaces;
    if (addsSpace && !spaceIsSuffix) output.push(mark);
    this.dropsSpace = collapsesSpaces;
    const isBlank = this.applyRules(input) && collapsesSpaces;
    const lengthInside = output.length - (this.dropsSpace ? 1 : 0);
    while (collapsesSpaces && output.length > 0 && output.array[output.length - 1] === mark)
      output.length--;
    if (addsSpace && spaceIsSuffix && !isBlank) output.push(mark);
    // A space that is kept could form one piece with the next word's.
    return output.length === lengthInside && output.array[output.length - 1] !== mark;
  }

  /** Returns whether each part of the text became one space. */
  private applyRules(input: IntegerList): boolean {
    const { rules, userDefined } = this;
    const { array: text, length } = input;
    let isBlank = true;
    for (let start = 0, end = 0; start < length; start = end) {
      if (!userDefined.isEmpty) end = userDefined.endOfLongest(input, start);
      let rule = NONE;
      if (end === start) {
        end++;
        for (let at = start, node = 0; at < length; ) {
          node = rules.child(node, text[at++]);
          if (node === NONE) break;
          if (!rules.endsRule(node)) continue;
          rule = node;
          end = at;
        }
      }
      const part = rule === NONE ? text : rules.replacementAt(rule);
      const from = rule === NONE ? start : 0;
      const to = rule === NONE ? end : part.length;
      isBlank &&= to - from === 1 && part[from] === SPACE;
      this.append(part, from, to);
    }
    return isBlank;
  }

  private append(part: Int32Array, from: number, to: number): void {
    let at = from;
    while (this.dropsSpace && at < to && part[at] === SPACE) at++;
    if (at === to) return;
    const { output } = this;
    const array = output.reserve(to - at);
    for (; at < to; at++) array[output.length++] = part[at] === SPACE ? this.mark : part[at];
    this.dropsSpace = this.file.collapsesSpaces && part[to - 1] === SPACE;
  }
}
