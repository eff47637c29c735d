import type { AnnotatedSentence } from "@nlp/hmm";
import type { ReactNode } from "react";
import { useLocale, useMessages } from "../../language.js";
import { keep } from "../../state/storage.js";
import { useSettings } from "../../state/use-settings.js";
import { CodeCard } from "../../ui/code-card.js";
import { Segments, Select, TextField } from "../../ui/controls.js";
import { DropZone } from "../../ui/drop-zone.js";
import { Card, Legend, Outcome } from "../../ui/layout.js";
import { Page } from "../../ui/page.js";
import { shade } from "../../ui/shade.js";
import { directionOf } from "../../ui/words.js";
import { download, type Upload, uploadName } from "../../upload.js";
import { run } from "../../worker/lanes.js";
import { useJob } from "../../worker/use-job.js";
import { messages, tagNames } from "./messages.js";
import { Quality } from "./quality.js";
import { definition, TREEBANKS, type TreebankName } from "./settings.js";

function Tagged({
  sentence: { words, tags, confidences, known },
}: {
  sentence: AnnotatedSentence;
}): ReactNode {
  const text = useMessages(messages);
  const { language, format } = useLocale();
  return (
    <ol className="tagged" dir={directionOf(words)}>
      {words.map((word, index) => (
        <li key={index} data-tag={tags[index]}>
          <span className={known[index] ? "word" : "word unknown"}>{word}</span>
          {!known[index] && <span className="unseen">{text.unknown}</span>}
          <b>{tags[index]}</b>
          <small>{tagNames[tags[index]]?.[language]}</small>
          <i style={shade(confidences[index])} />
          <small>{format.percent(confidences[index])}</small>
        </li>
      ))}
    </ol>
  );
}

export default function Tagging(): ReactNode {
  const text = useMessages(messages);
  const { language } = useLocale();
  const controls = useSettings(definition);
  const { settings, example, shelf, set, chooseCorpus, addCorpus } = controls;
  const { input, ...treebank } = settings;
  const { corpus } = treebank;
  const tagged = useJob("tag", settings);
  const quality = useJob("assess", treebank);
  const choices = [
    ...Object.entries(TREEBANKS).map(([id, { name }]) => [id, name[language]] as const),
    ...Object.entries(shelf).map(([id, { upload }]) => [id, uploadName(upload as Upload)] as const),
  ];
  const open = async (dropped: Upload): Promise<void> => {
    const chosen = { corpus: "file", upload: dropped, column: "upos" } as const;
    const sample = await run("checkTreebank", chosen);
    await keep(dropped);
    addCorpus((latest) =>
      latest.input === example.settings.input ? { ...chosen, input: sample } : chosen,
    );
  };
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <div className="workbench">
        <Card title={text.tagged}>
          <TextField
            large
            label={text.sentence}
            value={input}
            onChange={(typed) => set({ input: typed })}
          />
          <Outcome job={tagged}>
            {({ sentences, isCut }) => (
              <>
                {sentences.map((sentence, index) => (
                  <Tagged key={index} sentence={sentence} />
                ))}
                {isCut && <p className="small">{text.cut}</p>}
                <Legend
                  items={[
                    ["kept", text.confidence],
                    ["unknown", text.unknown],
                  ]}
                />
              </>
            )}
          </Outcome>
        </Card>
        <section className="rail" aria-label={text.settings}>
          <div className="group">
            <Select
              label={text.corpus}
              value={controls.corpusId}
              choices={choices}
              onChange={(id) =>
                id in shelf ? chooseCorpus(id) : set({ corpus: id as TreebankName })
              }
            />
            {corpus === "file" ? (
              <Segments
                label={text.column}
                value={settings.column}
                choices={[
                  ["upos", "UPOS"],
                  ["xpos", "XPOS"],
                ]}
                onChange={(column) => set({ column })}
              />
            ) : (
              <p className="small">{TREEBANKS[corpus].credit[language]}</p>
            )}
            <DropZone label={text.drop} hint={text.dropHint} open={open} />
          </div>
          <div className="group">
            <button
              type="button"
              className="primary"
              disabled={quality.busy || !quality.result}
              onClick={() => run("taggerFile", treebank).then(download)}
            >
              {text.download}
            </button>
          </div>
        </section>
        <div className="stack">
          <Card title={text.quality}>
            <Outcome job={quality}>{(result) => <Quality result={result} />}</Outcome>
          </Card>
          <CodeCard
            code={tagged.result?.code}
            file={
              corpus === "file"
                ? undefined
                : { name: TREEBANKS[corpus].file, make: () => run("treebankFile", corpus) }
            }
          />
        </div>
      </div>
    </Page>
  );
}
