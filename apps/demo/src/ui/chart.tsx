import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";

/** A chart as wide as its place. `label` is what a screen reader says for it. */
export function Chart({
  label,
  options,
}: {
  label: string;
  options(width: number): PlotOptions;
}): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setWidth(Math.floor(contentRect.width)),
    );
    observer.observe(place.current as Element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const style = { fontFamily: "inherit", fontSize: "13px", overflow: "visible" };
    const chart = plot({ width, style, ...options(width) });
    chart.setAttribute("aria-hidden", "true");
    place.current?.replaceChildren(chart);
  }, [width, options]);
  return <div ref={place} className="chart" role="img" aria-label={label} />;
}

/** Round values for a logarithmic axis: 1, 2, 5, 10… over a short range, and powers of ten over a long one. */
export function logTicks(low: number, high: number): number[] {
  const steps = high / low > 300 ? [1] : high / low > 8 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 7];
  return Array.from({ length: 10 }, (_tick, power) => steps.map((step) => step * 10 ** power))
    .flat()
    .filter((tick) => tick >= low && tick <= high);
}
