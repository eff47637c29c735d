import type { ReactNode } from "react";
import { useMessages } from "../../language.js";
import { recipeOf } from "../../model/settings.js";
import { Workbench } from "../../model/workbench.js";
import { useSettings } from "../../state/use-settings.js";
import { TextField } from "../../ui/controls.js";
import { Card, Outcome } from "../../ui/layout.js";
import { Page } from "../../ui/page.js";
import { useJob } from "../../worker/use-job.js";
import { Chain } from "./chain.js";
import { HeatMap } from "./heat-map.js";
import { messages } from "./messages.js";
import { definition } from "./settings.js";

export default function Ngrams(): ReactNode {
  const text = useMessages(messages);
  const controls = useSettings(definition);
  const { settings, set } = controls;
  const job = useJob("chainRule", { ...recipeOf(settings), input: settings.input });
  const lead = (
    <Card title={text.chainRule}>
      <TextField
        large
        label={text.sentence}
        value={settings.input}
        placeholder={job.result?.sentence}
        onChange={(input) => set({ input })}
      />
      <Outcome job={job}>{(result) => <Chain key={controls.example.id} result={result} />}</Outcome>
    </Card>
  );
  return (
    <Page title={text.title} introduction={text.introduction} controls={controls}>
      <Workbench controls={controls} code={job.result?.code} lead={lead}>
        <HeatMap controls={controls} />
      </Workbench>
    </Page>
  );
}
