// A series as a picture: a panel for each column, with each observation in the colour of its state.
import type { Label } from "@nlp/hmm";
import * as Plot from "@observablehq/plot";
import { DOMParser } from "linkedom";
import { printable } from "../printable.js";
import { isState } from "./roles.js";
import type { Sequence } from "./series.js";

const WIDTH = 960;
const PANEL_HEIGHT = 200;
const MARGINS = { marginLeft: 64, marginRight: 64 };
/** Longer series have more rows than pixels, and are drawn as each state's range at each pixel. */
const MOST_POINTS = WIDTH;
const TICKS = 6;
const LEGEND_COLUMNS = 8;
const LEGEND_LINE = 20;

/** The observations in one state at one place. In a short series that is one observation. */
interface Range {
  x: number;
  state: number;
  sequence: number;
  low: number;
  high: number;
}

/** Users' text, short enough to fit and without what XML cannot hold. */
function labelOf(text: string, longest: number): string {
  const characters = [...printable(text).replace(/[\uFFFE\uFFFF\p{Surrogate}]/gu, "\uFFFD")];
  return characters.length > longest
    ? `${characters.slice(0, longest - 1).join("")}…`
    : characters.join("");
}

function rangesOf(
  sequences: Sequence[],
  paths: Label[][],
  states: readonly Label[],
  column: number,
  stride: number,
): Range[] {
  const indices = new Map(states.map((label, state) => [label, state]));
  const ranges = new Map<number, Range>();
  let position = 0;
  sequences.forEach(({ values, width }, sequence) => {
    paths[sequence].forEach((label, at) => {
      const value = values[at * width + column];
      const place = Math.floor(position++ / stride);
      const state = indices.get(label) ?? 0;
      const range = ranges.get(place * states.length + state);
      // A missing value breaks the line, and takes nothing from a range.
      if (!range)
        ranges.set(place * states.length + state, {
          x: place * stride,
          state,
          sequence,
          low: value,
          high: value,
        });
      else if (!Number.isNaN(value)) {
        if (!(range.low <= value)) range.low = value;
        if (!(range.high >= value)) range.high = value;
      }
    });
  });
  return [...ranges.values()];
}

/** The sequences lie side by side. The axis shows the first column that is no observation, such as the date. */
export function plotStates(
  sequences: Sequence[],
  paths: Label[][],
  states: readonly Label[],
): string {
  const document = new DOMParser().parseFromString(
    "<svg/>",
    "image/svg+xml",
  ) as unknown as Document;
  const starts = [0];
  for (const { rows } of sequences) starts.push(starts[starts.length - 1] + rows.length);
  const length = starts.pop() as number;
  const stride = Math.ceil(length / MOST_POINTS);
  const axisOf = ({ series }: Sequence) =>
    series.table.columns.find(
      (column) =>
        !series.columns.includes(column) && column !== series.sequenceColumn && !isState(column),
    );
  const tickFormat = (position: number): string => {
    const index = starts.findLastIndex((start) => start <= position);
    const { series, rows } = sequences[index];
    const axis = axisOf(sequences[index]);
    const at = position - starts[index];
    return labelOf(axis ? series.table.cellsOf(rows[at])[axis.index] : String(at + 1), 19);
  };
  const ticks = new Set(
    Array.from({ length: TICKS + 1 }, (_, tick) => Math.round((tick * (length - 1)) / TICKS)),
  );
  const color = {
    type: "categorical",
    domain: [...states.keys()],
    scheme: states.length > 10 ? "sinebow" : "observable10",
  } as const;
  const shared = { document, width: WIDTH, ...MARGINS, color };

  const lines = Math.ceil(states.length / LEGEND_COLUMNS);
  const key = {
    x: (state: number) => state % LEGEND_COLUMNS,
    y: (state: number) => Math.floor(state / LEGEND_COLUMNS),
  };
  const legend = Plot.plot({
    ...shared,
    height: LEGEND_LINE * (lines + 1),
    axis: null,
    x: { domain: [0, LEGEND_COLUMNS] },
    y: { domain: [lines, -1] },
    marks: [
      Plot.dot(color.domain, { ...key, fill: (state) => state, r: 5 }),
      Plot.text(color.domain, {
        ...key,
        dx: 10,
        textAnchor: "start",
        text: (state) => labelOf(`state ${states[state]}`, 18),
      }),
    ],
  });
  const panels = sequences[0].series.columns.map(({ name, index }, column) => {
    const ranges = rangesOf(sequences, paths, states, column, stride);
    return Plot.plot({
      ...shared,
      height: PANEL_HEIGHT,
      marginTop: 28,
      x: {
        domain: [0, Math.max(1, length - 1)],
        ticks: [...ticks],
        tickFormat,
        label: null,
        inset: 4,
      },
      y: {
        label: labelOf(name || `column ${index + 1}`, 120),
        labelArrow: false,
        grid: true,
        nice: true,
        ticks: 5,
      },
      marks: [
        Plot.ruleX(starts.length < 100 ? starts.slice(1) : [], {
          x: (start) => start - 0.5,
          strokeOpacity: 0.4,
          strokeDasharray: "3",
        }),
        stride === 1
          ? [
              Plot.line(ranges, {
                x: "x",
                y: "low",
                z: "sequence",
                stroke: "#bbb",
                strokeWidth: 1,
              }),
              Plot.dot(ranges, { x: "x", y: "low", fill: "state", r: length > 300 ? 1.5 : 3 }),
            ]
          : Plot.ruleX(ranges, {
              x: "x",
              y1: "low",
              y2: "high",
              stroke: "state",
              strokeWidth: 1.5,
              strokeLinecap: "round",
            }),
      ],
    });
  });

  let height = 0;
  const parts = [legend, ...panels].map((part) => {
    part.setAttribute("y", String(height));
    height += Number(part.getAttribute("height"));
    return String(part);
  });
  const size = `width="${WIDTH}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${height}" color="black"><rect ${size} fill="white"/>\n${parts.join("\n")}\n</svg>\n`;
}
