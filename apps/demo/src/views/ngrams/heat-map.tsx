import { type ReactNode, useState } from "react";
import { useFormat, useMessages } from "../../language.js";
import { isLoadedModel, recipeOf } from "../../model/settings.js";
import type { Controls } from "../../state/use-settings.js";
import { Segments } from "../../ui/controls.js";
import { Card, Figure, Figures, Legend, Outcome, Scroller } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import { Words } from "../../ui/words.js";
import { useJob } from "../../worker/use-job.js";
import { messages } from "./messages.js";
import type { Settings } from "./settings.js";
import type { Table } from "./table-job.js";

function Grid({ table, showsCounts }: { table: Table; showsCounts: boolean }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const amount = (cell: Table["rows"][0]["cells"][0]): number =>
    showsCounts ? (cell.count ?? 0) : cell.probability;
  const largest = Math.max(...table.rows.flatMap(({ cells }) => cells.map(amount))) || 1;
  const write = (value: number): string => {
    if (showsCounts || value === 0) return format.count(value);
    return value < 0.0005 ? `<${format.number(0.001)}` : format.fixed(value, 3);
  };
  return (
    <Scroller label={showsCounts ? text.counts : text.probabilities}>
      <table className="heat">
        <thead>
          <tr>
            <th scope="col" className="corner">
              {text.corner}
            </th>
            {table.words.map((word) => (
              <th key={word} scope="col">
                {word}
              </th>
            ))}
            {showsCounts && (
              <th scope="col" className="total">
                {text.total}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ context, total = 0, cells }) => (
            <tr key={context.join(" ")}>
              <th scope="row">{context.length > 0 ? <Words words={context} /> : text.noContext}</th>
              {cells.map((cell, column) => (
                <td
                  key={table.words[column]}
                  className={[cell.inSentence && "used", amount(cell) === 0 && "empty"]
                    .filter(Boolean)
                    .join(" ")}
                  style={shade(Math.sqrt(amount(cell) / largest))}
                  title={`P(${table.words[column]} | ${context.join(" ")}) = ${format.number(cell.probability)}`}
                >
                  {write(amount(cell))}
                </td>
              ))}
              {showsCounts && <td className="total">{format.count(total)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Pager({
  table: { first, size, span },
  axis,
  move,
}: {
  table: Table;
  axis: "row" | "column";
  move(first: Table["first"]): void;
}): ReactNode {
  const text = useMessages(messages);
  const { count } = useFormat();
  const end = Math.min(first[axis] + span, size[axis]);
  if (size[axis] <= span) return null;
  return (
    <div className="pager">
      <button
        type="button"
        aria-label={`${text[axis]}: ${text.previous}`}
        disabled={first[axis] === 0}
        onClick={() => move({ ...first, [axis]: first[axis] - span })}
      >
        ‹
      </button>
      <span>
        {text[axis]} {count(first[axis] + 1)}–{count(end)} {text.of} {count(size[axis])}
      </span>
      <button
        type="button"
        aria-label={`${text[axis]}: ${text.next}`}
        disabled={end === size[axis]}
        onClick={() => move({ ...first, [axis]: end })}
      >
        ›
      </button>
    </div>
  );
}

function Summary({ table: { corpus, vocabulary, order, ngrams } }: { table: Table }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  return (
    <Figures>
      {corpus && (
        <Figure
          name={text.tokens}
          value={format.count(corpus.tokens)}
          note={text.trained(format.count(Math.ceil(corpus.milliseconds)))}
        />
      )}
      <Figure name={text.vocabulary} value={format.count(vocabulary)} />
      <Figure
        name={text.distinct(order)}
        value={format.count(corpus?.seen ?? ngrams)}
        note={corpus && text.possible(format.count(corpus.possible))}
      />
      {corpus && (
        <Figure
          name={text.filled}
          value={format.percent(corpus.seen / corpus.possible)}
          note={text.sparsity}
        />
      )}
    </Figures>
  );
}

export function HeatMap({
  controls: { settings, corpusId, set },
}: {
  controls: Controls<Settings>;
}): ReactNode {
  const text = useMessages(messages);
  const { cells, window, input } = settings;
  // Paging starts over when the table has other rows.
  const subject = [corpusId, settings.order, window].join();
  const [paging, setPaging] = useState<{ subject: string; first: Table["first"] }>();
  const first = paging?.subject === subject ? paging.first : { row: 0, column: 0 };
  const move = (to: Table["first"]): void => setPaging({ subject, first: to });
  const job = useJob("table", { ...recipeOf(settings), input, window, first });
  const tools = (
    <>
      {!isLoadedModel(settings) && (
        <Segments
          quiet
          label={text.cells}
          value={cells}
          choices={[
            ["counts", text.counts],
            ["probabilities", text.probabilities],
          ]}
          onChange={(chosen) => set({ cells: chosen })}
        />
      )}
      <Segments
        quiet
        label={text.window}
        value={window}
        choices={[
          ["corpus", text.ofCorpus],
          ["sentence", text.ofSentence],
        ]}
        onChange={(chosen) => set({ window: chosen })}
      />
    </>
  );
  return (
    <Card title={text.table} tools={tools}>
      <Outcome job={job}>
        {(table) => (
          <>
            <Grid table={table} showsCounts={cells === "counts" && table.corpus !== undefined} />
            <div className="row spread">
              <Legend items={[["used", text.used]]} />
              <Pager table={table} axis="row" move={move} />
              <Pager table={table} axis="column" move={move} />
            </div>
            <Summary table={table} />
          </>
        )}
      </Outcome>
    </Card>
  );
}
