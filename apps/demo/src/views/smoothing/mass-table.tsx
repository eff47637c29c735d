import type { CSSProperties, ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { methodNames } from "../../model/messages.js";
import { METHODS } from "../../model/settings.js";
import { Legend, Scroller } from "../../ui/layout.js";
import { Conditional } from "../../ui/words.js";
import type { Bar, MassMoved } from "./mass-job.js";
import { messages } from "./messages.js";

export function MassTable({
  result: { context, seen, unseen, reserved },
}: {
  result: MassMoved;
}): ReactNode {
  const text = useMessages(messages);
  const names = { ...useMessages(methodNames), mle: text.unsmoothed };
  const format = useFormat();
  const write = (value: number): string =>
    value > 0 && value < 0.00005
      ? `<${format.number(0.0001)}`
      : format.fixed(value, value === 0 ? 0 : value < 0.09995 ? 4 : 3);
  // Add-k can give nearly everything to the unseen. Its bar is cut, or no other could be read.
  const scaled = METHODS.filter((method) => method !== "add-k");
  const largest = Math.max(
    ...seen
      .concat(unseen)
      .flatMap(({ probabilities }) => scaled.map((method) => probabilities[method])),
  );
  const width = (amount: number): CSSProperties => ({
    width: `${(100 * Math.max(0, amount)) / largest}%`,
  });
  const group = (title: string, bars: Bar[]): ReactNode =>
    bars.length > 0 && (
      <tbody>
        <tr>
          <th scope="rowgroup" colSpan={METHODS.length + 2}>
            {title}
          </th>
        </tr>
        {bars.map(({ word, words, count, probabilities }) => (
          <tr key={word ?? ""}>
            <th scope="row">
              {word === undefined ? <i>{text.others(format.count(words))}</i> : <code>{word}</code>}
            </th>
            <td className="count">{format.count(count)}</td>
            {METHODS.map((method) => {
              const [before, after] = [probabilities.mle, probabilities[method]];
              return (
                <td key={method}>
                  {write(after)}
                  <span className={after > 1.01 * largest ? "bar cut" : "bar"}>
                    <i className="kept" style={width(Math.min(before, after))} />
                    <i
                      className={after < before ? "taken" : "given"}
                      style={width(Math.abs(after - before))}
                    />
                  </span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    );
  return (
    <>
      <div className="row spread">
        <p>
          <Conditional word={text.word} context={context} />
        </p>
        <Legend
          items={[
            ["kept", text.kept],
            ["taken", text.taken],
            ["given", text.given],
          ]}
        />
      </div>
      <Scroller label={text.word}>
        <table className="mass">
          <thead>
            <tr>
              <th scope="col">{text.wordColumn}</th>
              <th scope="col" className="count">
                {text.count}
              </th>
              {METHODS.map((method) => (
                <th key={method} scope="col">
                  {names[method]}
                </th>
              ))}
            </tr>
          </thead>
          {group(text.seen, seen)}
          {group(text.unseen, unseen)}
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {text.reserved}
              </th>
              {METHODS.map((method) => (
                <td key={method}>{format.percent(reserved.probabilities[method])}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Scroller>
      {seen.length === 0 && <p className="small">{text.shortened}</p>}
    </>
  );
}
