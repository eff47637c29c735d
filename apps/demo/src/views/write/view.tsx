import { type ReactNode, useLayoutEffect, useRef } from "react";
import { program } from "../../code.js";
import { useFormat, useMessages } from "../../language.js";
import { recipeOf } from "../../model/settings.js";
import { Workbench } from "../../model/workbench.js";
import { useSettings } from "../../state/use-settings.js";
import { Check, Slider, TextField } from "../../ui/controls.js";
import { Card, Outcome } from "../../ui/layout.js";
import { Page } from "../../ui/page.js";
import { SeedField } from "../../ui/seed-field.js";
import { shade } from "../../ui/shade.js";
import { useJob } from "../../worker/use-job.js";
import { messages } from "./messages.js";
import { definition, TEMPERATURE } from "./settings.js";

export default function Write(): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const controls = useSettings(definition);
  const { settings, set } = controls;
  const { input, temperature, seed, continues } = settings;
  const recipe = recipeOf(settings);
  const next = useJob("complete", { ...recipe, input });
  const composed = useJob("compose", {
    ...recipe,
    temperature,
    seed,
    prompt: continues ? input : undefined,
  });
  const takeFirst = (): void => {
    if (next.result?.input === input) set({ input: next.result.words[0]?.text ?? input });
  };
  const field = useRef<HTMLDivElement>(null);
  // A browser follows the caret, but not a word that was taken with a tap.
  useLayoutEffect(() => {
    const box = field.current?.querySelector("textarea");
    const isEditing = box === document.activeElement && box?.selectionEnd !== input.length;
    if (box && !isEditing) box.scrollTop = box.scrollHeight;
  }, [input]);
  const code = next.result && composed.result && program(...composed.result.code, next.result.code);
  const lead = (
    <Card title={text.autocomplete}>
      <div ref={field}>
        <TextField
          large
          rows={2}
          label={text.input}
          value={input}
          onChange={(typed) => set({ input: typed })}
          onEnter={takeFirst}
        />
      </div>
      <Outcome job={next}>
        {({ words }) => (
          <>
            <ol className="bars">
              {words.map(({ word, probability, text: completed }, rank) => (
                <li key={rank}>
                  <button
                    type="button"
                    // The box keeps the focus, so that a phone keeps its keys up.
                    onMouseDown={(event) => event.preventDefault()}
                    onClick={() => set({ input: completed })}
                  >
                    <code>{word}</code>{" "}
                    <i
                      style={shade(probability / Math.max(...words.map((one) => one.probability)))}
                    />{" "}
                    <span>{format.percent(probability)}</span>
                  </button>
                </li>
              ))}
            </ol>
            <p className="small">{words.length > 0 ? text.keys : text.none}</p>
          </>
        )}
      </Outcome>
    </Card>
  );
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <Workbench controls={controls} code={code} lead={lead}>
        <Card title={text.generate} hint={text.generateHint}>
          <div className="row bottom">
            <Slider
              label={text.temperature}
              range={TEMPERATURE}
              value={temperature}
              onChange={(value) => set({ temperature: value })}
            />
            <SeedField value={seed} onChange={(value) => set({ seed: value })} />
            <Check
              label={text.continues}
              value={continues}
              onChange={(value) => set({ continues: value })}
            />
          </div>
          <Outcome job={composed}>
            {({ sentences }) => (
              <ol className="sentences">
                {sentences.map((sentence, index) => (
                  <li key={index}>
                    {sentence.text}
                    {!sentence.complete && " …"}
                  </li>
                ))}
              </ol>
            )}
          </Outcome>
        </Card>
      </Workbench>
    </Page>
  );
}
