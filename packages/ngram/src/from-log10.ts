/** 10^x. V8 computes it about twice as fast this way. */
export const fromLog10 = (log10: number): number => Math.exp(log10 * Math.LN10);
