import type { ReactNode } from "react";
import { CORPORA, type CorpusName } from "../corpora/texts.js";
import { useLocale, useMessages } from "../language.js";
import { keep } from "../state/storage.js";
import type { Controls as AllControls } from "../state/use-settings.js";
import { CodeCard } from "../ui/code-card.js";
import { Check, Segments, Select, Slider, TextField } from "../ui/controls.js";
import { DropZone } from "../ui/drop-zone.js";
import { type Upload, uploadName } from "../upload.js";
import { run } from "../worker/lanes.js";
import { methodNames, modelMessages } from "./messages.js";
import {
  builtInOf,
  isLoadedModel,
  METHODS,
  type Method,
  type ModelSettings,
  RANGES,
  TOKENIZERS,
} from "./settings.js";

type Controls = AllControls<ModelSettings>;

/** Offered beside a dropped text. */
const FOR_REAL_TEXT = {
  tokenizer: "words",
  lowercase: true,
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

function CorpusControls({ controls }: { controls: Controls }): ReactNode {
  const text = useMessages(modelMessages);
  const { language } = useLocale();
  const { settings, example, shelf, set, chooseCorpus, addCorpus } = controls;
  const builtIn = builtInOf(settings);
  const shown = settings.corpus === "typed" ? settings.text : builtIn?.text;
  const choices = [
    ...Object.entries(CORPORA).map(([id, { name }]) => [id, name[language]] as const),
    ...Object.entries({ typed: { upload: undefined }, ...shelf }).map(
      ([id, { upload }]) =>
        [id, upload ? uploadName(upload) : id.replace(/typed-?/, `${text.typed} `).trim()] as const,
    ),
  ];
  // An example's input says nothing about another corpus, so it goes. One that was typed stays.
  const inputFor = ({ input }: ModelSettings): string =>
    input === example.settings.input ? "" : input;
  const add = (corpus: Partial<ModelSettings>, keepsInput = false): void =>
    addCorpus((latest) => ({
      text: "",
      upload: undefined,
      closed: latest.staysClosed,
      ...(!keepsInput && { input: inputFor(latest) }),
      ...corpus,
    }));
  const choose = (id: string): void => {
    const input = inputFor(settings);
    if (id in shelf) chooseCorpus(id, { input });
    else if (id === "typed") add({ corpus: id });
    else set({ corpus: id as CorpusName, ...CORPORA[id as CorpusName].reading, input });
  };
  const open = async (dropped: Upload): Promise<void> => {
    const upload = { ...dropped, isModel: await run("checkFile", dropped) };
    await keep(upload);
    add({ corpus: "file", upload });
  };
  const isSuited = Object.entries(FOR_REAL_TEXT).every(
    ([key, value]) => settings[key as keyof ModelSettings] === value,
  );
  return (
    <div className="group">
      <Select label={text.corpus} value={controls.corpusId} choices={choices} onChange={choose} />
      {shown !== undefined && (
        <TextField
          label={settings.prose && !builtIn ? text.proseText : text.text}
          rows={5}
          value={shown}
          onChange={(typed) =>
            builtIn ? add({ corpus: "typed", text: typed }, true) : set({ text: typed })
          }
        />
      )}
      {builtIn?.credit && <p className="small">{builtIn.credit[language]}</p>}
      {!builtIn && !isLoadedModel(settings) && (
        <Check label={text.prose} value={settings.prose} onChange={(prose) => set({ prose })} />
      )}
      {settings.upload && !isLoadedModel(settings) && !isSuited && (
        <button type="button" onClick={() => set(FOR_REAL_TEXT)}>
          {text.suit}
        </button>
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
  const check = (name: "countStart" | "lowercase"): ReactNode => (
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
        <Check
          label={text.closed}
          value={settings.closed}
          onChange={(closed) => set({ closed, staysClosed: closed })}
        />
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
