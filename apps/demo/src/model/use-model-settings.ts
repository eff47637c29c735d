import { useEffect } from "react";
import type { Definition, ViewState } from "../link/link.js";
import { type Controls, useSettings } from "../link/use-settings.js";
import type { ModelSettings, Reading } from "./settings.js";

/** The corpus that the user typed or dropped last. It follows them from view to view. */
let own: Reading | undefined;

/** An example's input says nothing about another corpus, so it goes. One that was typed stays. */
export function inputFor({ example, settings }: ViewState<ModelSettings>): string {
  return settings.input === example.settings.input ? "" : settings.input;
}

export function useModelSettings<Settings extends ModelSettings>(
  definition: Definition<Settings>,
): Controls<Settings> {
  const controls = useSettings(definition, (state) =>
    own ? { ...state.settings, ...own, input: inputFor(state) } : state.settings,
  );
  const { corpus, text, upload, prose, tokenizer, lowercase, closed } = controls.settings;
  const isOwn = corpus === "typed" || corpus === "file";
  useEffect(() => {
    own = isOwn ? { corpus, text, upload, prose, tokenizer, lowercase, closed } : undefined;
  });
  return controls;
}
