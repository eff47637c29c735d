import { surprisal } from "@nlp/info";
import type { Leakage } from "@nlp/tasks";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { OrderChart } from "../../model/order-chart.js";
import { isLoadedModel, readingOf, recipeOf } from "../../model/settings.js";
import { Workbench } from "../../model/workbench.js";
import { useSettings } from "../../state/use-settings.js";
import { numbersOf, parseNumber } from "../../typed-values.js";
import { TextField } from "../../ui/controls.js";
import { Card, Figure, Figures, Outcome } from "../../ui/layout.js";
import { Notice } from "../../ui/notice.js";
import { Page } from "../../ui/page.js";
import { useJob } from "../../worker/use-job.js";
import { ColouredText } from "./coloured-text.js";
import { messages } from "./messages.js";
import { definition, LETTERS } from "./settings.js";

/** A text with this share of its trigrams in the corpus was taken from it, even if cut differently. */
const SUSPICIOUS_SHARE = 0.8;

function Overlap({ leakage: { duplicates, documents, ngrams } }: { leakage: Leakage }): ReactNode {
  const text = useMessages(messages);
  const { count, percent } = useFormat();
  const share = ngrams[2].share ?? 0;
  if (duplicates.length === 0 && share < SUSPICIOUS_SHARE)
    return <Notice kind="note">{text.noOverlap(percent(share))}</Notice>;
  return (
    <Notice kind="warning">
      <b>{text.overlapTitle}</b>{" "}
      {duplicates.length > 0
        ? text.overlap(count(duplicates.length), count(documents), percent(share))
        : text.pieces(percent(share))}
    </Notice>
  );
}

function Bits({ typed }: { typed: string }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const probability = parseNumber(typed);
  if (!(probability >= 0 && probability <= 1))
    return <Figure name={typed} value="—" note={text.notAProbability} />;
  const bits = surprisal(probability);
  return (
    <Figure
      name={`−log₂ ${typed}`}
      value={format.number(bits)}
      note={bits === 1 ? "bit" : "bits"}
    />
  );
}

export default function Surprise(): ReactNode {
  const text = useMessages(messages);
  const controls = useSettings(definition);
  const { settings, set } = controls;
  const { input } = settings;
  const recipe = recipeOf(settings);
  const hasText = !isLoadedModel(settings);
  const job = useJob("surprise", { ...recipe, input });
  const overlap = useJob("overlap", hasText ? { ...readingOf(settings), input } : undefined);
  const gap = useJob(
    "perplexities",
    hasText ? { ...recipe, methods: [settings.method], parts: ["train", "test"] } : undefined,
  );
  const lead = (
    <Card title={text.coloured}>
      <TextField
        large
        rows={3}
        label={text.passage}
        value={input}
        placeholder={job.result?.passage}
        onChange={(typed) => set({ input: typed })}
      />
      <Outcome job={job}>
        {(result) => <ColouredText key={result.passage} result={result} />}
      </Outcome>
      {job.result?.isComparable === false && (
        <Notice kind="note">
          {text.notComparable}{" "}
          {hasText && settings.tokenizer !== "chars" && (
            <button type="button" onClick={() => set(LETTERS)}>
              {text.spell}
            </button>
          )}
        </Notice>
      )}
      {!job.failure && (
        // A verdict on another text would be false, however faded.
        <Outcome job={overlap}>
          {(leakage) => !overlap.busy && <Overlap leakage={leakage} />}
        </Outcome>
      )}
    </Card>
  );
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <Workbench controls={controls} code={job.result?.code} lead={lead}>
        {hasText && (
          <Card title={text.gap} hint={text.gapHint}>
            <Outcome job={gap}>
              {(result) => <OrderChart result={result} series={({ part }) => text[part]} />}
            </Outcome>
          </Card>
        )}
        <Card title={text.ruler} hint={text.rulerHint}>
          <TextField
            label={text.probabilities}
            value={settings.probabilities}
            onChange={(probabilities) => set({ probabilities })}
          />
          <Figures>
            {numbersOf(settings.probabilities)
              .slice(0, 24)
              .map((typed, index) => (
                <Bits key={index} typed={typed} />
              ))}
          </Figures>
        </Card>
      </Workbench>
    </Page>
  );
}
