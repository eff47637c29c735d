/** Stands for every word outside the vocabulary. */
export const UNKNOWN = "<unk>";
/** Opens a sentence. It is context only, and is never predicted. */
export const SENTENCE_START = "<s>";
/** Closes a sentence. It is predicted, and counts as a token. */
export const SENTENCE_END = "</s>";

/** The id of `<unk>` in every vocabulary. */
export const UNKNOWN_ID = 0;
/** The id of `<s>`. */
export const START_ID = 1;
/** The id of `</s>`. */
export const END_ID = 2;
export const MARKERS: readonly string[] = [UNKNOWN, SENTENCE_START, SENTENCE_END];

export const isMarker = (token: string): boolean =>
  token === UNKNOWN || token === SENTENCE_START || token === SENTENCE_END;

/** Inside a sentence a marker is no boundary. */
export const markerAsUnknown = (token: string): string => (isMarker(token) ? UNKNOWN : token);

/** Whether a model can give the word any probability. */
export const isPredicted = (id: number, { closed }: { closed: boolean }): boolean =>
  id !== START_ID && !(closed && id === UNKNOWN_ID);

/** The token that `chars` puts between words. No single character can collide with it. */
export const SPACE = "<space>";
