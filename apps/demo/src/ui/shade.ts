import type { CSSProperties } from "react";

/** Sets `--shade`, from 0 to 1, which the style sheets turn into a colour or a length. */
export const shade = (amount: number): CSSProperties =>
  ({ "--shade": Math.max(0, Math.min(1, amount)) }) as CSSProperties;
