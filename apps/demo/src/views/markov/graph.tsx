import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { messages } from "./messages.js";
import type { Model } from "./model.js";

type Point = [x: number, y: number];

const NODE = 27;
/** Fainter edges, such as those that ε alone makes, would only hide the others. */
const FAINTEST = 0.005;

const toward = ([x, y]: Point, angle: number, distance: number): Point => [
  x + distance * Math.cos(angle),
  y + distance * Math.sin(angle),
];

const angleBetween = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]);

/** A line, which bends to its left if there is one back; or a loop, away from the centre. */
function edgeOf(from: Point, to: Point, isPaired: boolean): { path: string; label: Point } {
  if (from === to) {
    const out = angleBetween([0, 0], from);
    const path = `M${toward(from, out - 0.5, NODE)} C${toward(from, out - 0.6, NODE + 58)} ${toward(from, out + 0.6, NODE + 58)} ${toward(from, out + 0.5, NODE + 8)}`;
    return { path, label: toward(from, out, NODE + 35) };
  }
  const angle = angleBetween(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const bend = isPaired ? Math.min(32, length * 0.25) : 0;
  const control = toward(toward(from, angle, length / 2), angle - Math.PI / 2, bend);
  const path = `M${toward(from, angleBetween(from, control), NODE)} Q${control} ${toward(to, angleBetween(to, control), NODE + 8)}`;
  return {
    path,
    label: toward(toward(from, angle, length * 0.42), angle - Math.PI / 2, bend * 0.6),
  };
}

export function Graph({ model: { tables, faults } }: { model: Model }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const { states, transition, end } = tables;
  const names = end ? [...states, text.end] : states;
  const radius = names.length > 4 ? 165 : 118;
  const points = names.map((_name, index) =>
    toward([0, 0], (2 * Math.PI * index) / names.length - Math.PI / 2, radius),
  );
  const edges = transition.flatMap((row, from) =>
    (end ? [...row, end[from]] : row).flatMap((probability, to) =>
      probability >= FAINTEST
        ? [
            {
              key: `${from} ${to}`,
              probability,
              ...edgeOf(points[from], points[to], transition[to]?.[from] >= FAINTEST),
            },
          ]
        : [],
    ),
  );
  const reach = [
    ...points.flatMap((point) => [toward(point, 0.8, 45), toward(point, 3.9, 45)]),
    ...edges.map(({ label }) => label),
  ];
  const [left, top] = [0, 1].map((axis) => Math.min(...reach.map((point) => point[axis])) - 20);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...reach.map((point) => point[axis])) + 20);
  return (
    <svg
      className="graph"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      style={{ maxWidth: right - left }}
      role="img"
      aria-label={text.graph}
    >
      <marker
        id="arrow"
        viewBox="0 0 10 10"
        refX="3"
        refY="5"
        markerWidth="11"
        markerHeight="11"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10z" />
      </marker>
      {edges.map(({ key, path, probability }) => (
        <path
          key={key}
          className="edge"
          d={path}
          strokeWidth={0.8 + 4 * Math.min(1, probability)}
          markerEnd="url(#arrow)"
        />
      ))}
      {edges.map(({ key, label: [x, y], probability }) => (
        <g key={key} className="weight" transform={`translate(${x} ${y})`}>
          <rect x="-16" y="-9" width="32" height="18" rx="9" />
          <text>{format.number(probability, 2)}</text>
        </g>
      ))}
      {names.map((name, index) => {
        const isFaulty = faults.some(({ table, row }) => table === "transition" && row === index);
        return (
          <g
            key={index}
            className={isFaulty ? "node faulty" : index < states.length ? "node" : "node final"}
            transform={`translate(${points[index]})`}
          >
            <circle r={NODE} />
            <text fontSize={Math.max(9, Math.min(20, 54 / name.length + 3.5))}>
              {name.slice(0, 10)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
