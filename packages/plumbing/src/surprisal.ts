/** The surprisal, in bits, of a log10 probability. It is never −0. */
export const surprisalOfLog10 = (log10: number): number => 0 - log10 / Math.log10(2);
