import type { ReactNode } from "react";
import { useMessages } from "../../language.js";
import { methodNames, modelMessages } from "../../model/messages.js";
import { OrderChart } from "../../model/order-chart.js";
import { isLoadedModel, METHODS, readingOf, recipeOf } from "../../model/settings.js";
import { ParameterSlider, Workbench } from "../../model/workbench.js";
import { useSettings } from "../../state/use-settings.js";
import { TextField } from "../../ui/controls.js";
import { Card, Outcome } from "../../ui/layout.js";
import { Notice } from "../../ui/notice.js";
import { Page } from "../../ui/page.js";
import { useJob } from "../../worker/use-job.js";
import { MassTable } from "./mass-table.js";
import { messages } from "./messages.js";
import { definition } from "./settings.js";
import { VarietyChart } from "./variety-chart.js";

const SMOOTHERS = METHODS.filter((method) => method !== "mle").reverse();

export default function Smoothing(): ReactNode {
  const text = useMessages({ ...modelMessages, ...messages });
  const names = useMessages(methodNames);
  const controls = useSettings(definition);
  const { settings, set } = controls;
  const recipe = isLoadedModel(settings) ? undefined : recipeOf(settings);
  const mass = useJob("massMoved", recipe && { ...recipe, input: settings.input });
  const heldOut = useJob(
    "perplexities",
    recipe && { ...recipe, methods: SMOOTHERS, parts: ["test"] },
  );
  const variety = useJob("contextVariety", recipe && readingOf(recipe));
  const lead = (
    <Card title={text.mass}>
      <TextField
        large
        label={text.context}
        value={settings.input}
        placeholder={text.start}
        onChange={(input) => set({ input })}
      />
      <div className="row fill sliders">
        {(["k", "lambda", "discount"] as const).map((name) => (
          <ParameterSlider key={name} name={name} controls={controls} />
        ))}
      </div>
      {!recipe && <Notice kind="note">{text.needsText}</Notice>}
      <Outcome job={mass}>{(result) => <MassTable result={result} />}</Outcome>
    </Card>
  );
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <Workbench controls={controls} allMethods code={mass.result?.code} lead={lead}>
        {recipe && (
          <>
            <Card title={text.heldOut} hint={text.heldOutHint}>
              <Outcome job={heldOut}>
                {(result) => <OrderChart result={result} series={({ method }) => names[method]} />}
              </Outcome>
            </Card>
            <Card title={text.variety} hint={text.varietyHint}>
              <Outcome job={variety}>{(words) => <VarietyChart words={words} />}</Outcome>
            </Card>
          </>
        )}
      </Workbench>
    </Page>
  );
}
