import type { ReactNode } from "react";
import { CORPORA, type CorpusName } from "../corpora/texts.js";
import { useLocale, useMessages } from "../language.js";
import type { Controls as AllControls } from "../link/use-settings.js";
import { CodeCard } from "../ui/code-card.js";
import { Check, Segments, Select, Slider, TextField } from "../ui/controls.js";
import { DropZone } from "../ui/drop-zone.js";
import type { Upload } from "../upload.js";
import { run } from "../worker/lanes.js";
import { methodNames, modelMessages } from "./messages.js";
import {
  isLoadedModel,
  METHODS,
  type Method,
  type ModelSettings,
  RANGES,
  TOKENIZERS,
} from "./settings.js";
import { inputFor } from "./use-model-settings.js";

type Controls = Pick<AllControls<ModelSettings>, "example" | "settings" | "set">;

/** What suits real text. A dropped file gets each of these that the user has not set. */
const FOR_REAL_TEXT = {
  tokenizer: "words",
  lowercase: true,
  closed: false,
  order: 3,
  method: "modified",
} as const;

type Parameter = "k" | "lambda" | "discount";

const PARAMETERS: Partial<Record<Method, Parameter>> = {
  "add-k": "k",
  interpolation: "lambda",
  absolute: "discount",
  "kneser-ney": "discount",
};

const ORDERS = Array.from(
  { length: RANGES.order.max },
  (_order, index) => [index + 1, `${index + 1}`] as const,
);

const builtInOf = ({ corpus }: ModelSettings): (typeof CORPORA)[CorpusName] | undefined =>
  corpus === "typed" || corpus === "file" ? undefined : CORPORA[corpus];

function CorpusControls({ controls }: { controls: Controls }): ReactNode {
  const text = useMessages(modelMessages);
  const { language } = useLocale();
  const { settings, example, set } = controls;
  const builtIn = builtInOf(settings);
  const shown = settings.corpus === "typed" ? settings.text : builtIn?.text;
  const choices = Object.entries(CORPORA).map(([id, { name }]): [string, string] => [
    id,
    name[language],
  ]);
  choices.push(["typed", text.typed]);
  if (settings.upload) choices.push(["file", settings.upload.file.name]);
  const choose = (corpus: CorpusName): void =>
    set({ corpus, ...CORPORA[corpus]?.reading, input: inputFor(controls) });
  const open = async (upload: Upload): Promise<void> => {
    const isModel = await run("checkFile", upload);
    set((latest) => {
      const isUnset = (key: keyof ModelSettings): boolean => latest[key] === example.settings[key];
      const suited = Object.entries(FOR_REAL_TEXT).filter(([key]) =>
        isUnset(key as keyof ModelSettings),
      );
      return {
        ...Object.fromEntries(suited),
        corpus: "file",
        upload: { ...upload, isModel },
        input: inputFor({ example, settings: latest }),
      };
    });
  };
  return (
    <div className="group">
      <Select
        label={text.corpus}
        value={settings.corpus}
        choices={choices}
        onChange={(corpus) => choose(corpus as CorpusName)}
      />
      {shown !== undefined && (
        <TextField
          label={settings.prose && !builtIn ? text.proseText : text.text}
          rows={5}
          value={shown}
          onChange={(typed) => set({ corpus: "typed", text: typed })}
        />
      )}
      {builtIn?.credit && <p className="small">{builtIn.credit[language]}</p>}
      {!builtIn && !isLoadedModel(settings) && (
        <Check label={text.prose} value={settings.prose} onChange={(prose) => set({ prose })} />
      )}
      <DropZone label={text.drop} hint={text.dropHint} open={open} />
    </div>
  );
}

export function ParameterSlider({
  name,
  controls: { settings, set },
}: {
  name: Parameter;
  controls: Controls;
}): ReactNode {
  return (
    <Slider
      label={useMessages(modelMessages)[name]}
      range={RANGES[name]}
      value={settings[name]}
      onChange={(value) => set({ [name]: value })}
    />
  );
}

function ModelControls({
  controls,
  allMethods,
}: {
  controls: Controls;
  allMethods?: boolean;
}): ReactNode {
  const text = useMessages(modelMessages);
  const names = useMessages(methodNames);
  const { settings, set } = controls;
  const { method } = settings;
  const parameter = PARAMETERS[method];
  if (isLoadedModel(settings)) return <p className="group small">{text.loaded}</p>;
  const check = (name: "countStart" | "lowercase" | "closed"): ReactNode => (
    <Check label={text[name]} value={settings[name]} onChange={(value) => set({ [name]: value })} />
  );
  return (
    <>
      <div className="group">
        <Segments
          label={text.order}
          value={settings.order}
          choices={ORDERS}
          onChange={(order) => set({ order })}
        />
        {!allMethods && (
          <>
            <Select
              label={text.method}
              value={method}
              choices={METHODS.map((name) => [name, names[name]])}
              onChange={(chosen) => set({ method: chosen })}
            />
            {parameter && <ParameterSlider name={parameter} controls={controls} />}
            {method === "add-k" && check("countStart")}
          </>
        )}
      </div>
      <div className="group">
        <Select
          label={text.tokenizer}
          value={settings.tokenizer}
          choices={TOKENIZERS.map((name) => [name, text[name]])}
          onChange={(tokenizer) => set({ tokenizer })}
        />
        {check("lowercase")}
        {check("closed")}
      </div>
    </>
  );
}

interface Props {
  controls: Controls;
  /** Whether the view shows every method, so that there is none to choose. */
  allMethods?: boolean;
  code?: string;
  /** The view's main card, which a narrow screen shows before the settings. */
  lead: ReactNode;
  children: ReactNode;
}

/** The settings of a corpus and its model, beside what a view makes of them. */
export function Workbench({ controls, allMethods, code, lead, children }: Props): ReactNode {
  const text = useMessages(modelMessages);
  const name = builtInOf(controls.settings)?.file;
  const make = (): Promise<File> => run("corpusFile", controls.settings.corpus as CorpusName);
  return (
    <div className="workbench">
      {lead}
      <section className="rail" aria-label={text.settings}>
        <CorpusControls controls={controls} />
        <ModelControls controls={controls} allMethods={allMethods} />
      </section>
      <div className="stack">
        {children}
        <CodeCard code={code} file={name ? { name, make } : undefined} />
      </div>
    </div>
  );
}
