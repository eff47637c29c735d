import type { Hmm } from "@nlp/hmm";
import type { ReactNode } from "react";
import { program } from "../../code.js";
import { useMessages } from "../../language.js";
import { type Controls, useSettings } from "../../state/use-settings.js";
import { CodeCard } from "../../ui/code-card.js";
import { Check, Segments, TextField } from "../../ui/controls.js";
import { FailureNotice } from "../../ui/failure.js";
import { Card, Outcome } from "../../ui/layout.js";
import { Notice } from "../../ui/notice.js";
import { Page } from "../../ui/page.js";
import { SeedField } from "../../ui/seed-field.js";
import { useJob } from "../../worker/use-job.js";
import { ChainResults } from "./chain-results.js";
import { decode } from "./decoding.js";
import { Sources, Tables } from "./editor.js";
import { Graph } from "./graph.js";
import { Learning } from "./learning.js";
import { messages } from "./messages.js";
import { attempt, isHmm, modelOf } from "./model.js";
import { definition, type Settings } from "./settings.js";
import { Trellis } from "./trellis.js";

function HmmResults({
  hmm,
  code,
  controls,
}: {
  hmm: Hmm;
  code: string;
  controls: Controls<Settings>;
}): ReactNode {
  const text = useMessages(messages);
  const { settings, set } = controls;
  const { value: decoding, failure } = attempt(() => decode(hmm, settings));
  const learned = useJob("learn", { model: hmm, training: settings.training, seed: settings.seed });
  const tools = (
    <>
      <Segments
        quiet
        label={text.decoder}
        value={settings.decoder}
        choices={[
          ["viterbi", "Viterbi"],
          ["posteriors", text.posteriors],
        ]}
        onChange={(decoder) => set({ decoder })}
      />
      <Segments
        quiet
        label={text.scale}
        value={settings.logs}
        choices={[
          [false, text.probabilities],
          [true, text.logs],
        ]}
        onChange={(logs) => set({ logs })}
      />
      {settings.decoder === "viterbi" && (
        <Segments
          quiet
          label={text.search}
          value={settings.beam}
          choices={[
            [0, text.exact],
            [2, `${text.beam} 2`],
            [1, `${text.beam} 1`],
          ]}
          onChange={(beam) => set({ beam })}
        />
      )}
    </>
  );
  return (
    <>
      <Card title={text.trellis} tools={tools}>
        <TextField
          large
          label={text.observations}
          value={settings.observations}
          onChange={(observations) => set({ observations })}
        />
        {failure && <FailureNotice failure={failure} />}
        {decoding && <Trellis hmm={hmm} decoding={decoding} controls={controls} />}
      </Card>
      <Card title={text.learn} hint={text.learnHint}>
        <div className="row fill top">
          <TextField
            rows={2}
            label={text.training}
            placeholder={text.sampled}
            value={settings.training}
            onChange={(training) => set({ training })}
          />
          <SeedField value={settings.seed} onChange={(seed) => set({ seed })} />
        </div>
        <Outcome job={learned}>{(result) => <Learning result={result} />}</Outcome>
      </Card>
      <CodeCard
        code={program(
          code,
          ...(decoding?.code ?? []),
          ...((!learned.busy && learned.result?.code) || []),
        )}
      />
    </>
  );
}

export default function Markov(): ReactNode {
  const text = useMessages(messages);
  const controls = useSettings(definition);
  const { settings, set } = controls;
  const { value: model, failure } = attempt(() => modelOf(settings));
  const isWeather =
    settings.source === "tables" &&
    settings.hidden &&
    settings.states === definition.examples[0].settings.states &&
    settings.symbols === definition.examples[0].settings.symbols;
  const tools = (
    <>
      <Check label={text.hidden} value={settings.hidden} onChange={(hidden) => set({ hidden })} />
      <Check label={text.hasEnd} value={settings.hasEnd} onChange={(hasEnd) => set({ hasEnd })} />
      <Segments
        quiet
        label={text.source}
        value={settings.source}
        choices={[
          ["tables", text.tables],
          ["data", text.data],
        ]}
        onChange={(source) => set({ source })}
      />
    </>
  );
  const results = (): ReactNode => {
    if (!model) return null;
    const { tables, code, faults } = model;
    if (faults.length > 0) return <Notice kind="note">{text.fixFirst}</Notice>;
    return isHmm(tables) ? (
      <HmmResults hmm={tables} code={code} controls={controls} />
    ) : (
      <ChainResults chain={tables} code={code} controls={controls} />
    );
  };
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <div className="stack">
        <Card title={text.model} tools={tools}>
          <div className="beside wide-first">
            <div className="group">
              <Sources controls={controls} />
              {isWeather && <p className="small">{text.weather}</p>}
              {failure && <FailureNotice failure={failure} />}
              {model && <Tables model={model} controls={controls} />}
            </div>
            {model && <Graph model={model} />}
          </div>
        </Card>
        {results()}
      </div>
    </Page>
  );
}
