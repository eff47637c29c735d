import { withRoom } from "@nlp/plumbing";

/** Code points or piece numbers, in an array that is used again for each text. */
export class IntegerList {
  array = new Int32Array(256);
  length = 0;

  /** The array, with room for `count` more. */
  reserve(count: number): Int32Array {
    if (this.length + count > this.array.length)
      this.array = withRoom(this.array, this.length + count);
    return this.array;
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }
}
