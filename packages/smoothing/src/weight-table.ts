/** The n-grams of one order, sorted by id, with their weights. A context is an n-gram of the order below. */
export interface WeightTable {
  /** The n-grams of context `c` are those from `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
  /** One a context. */
  log10Backoffs: Float32Array;
  /** Each n-gram's last word. Order 1 lists the whole vocabulary, by id. */
  words: Int32Array;
  log10Probabilities: Float32Array;
}
