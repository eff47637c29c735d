import { createContext, useContext } from "react";
import { createFormat, type Format } from "./format.js";

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language. */
export type Translated<Value = string> = Record<Language, Value>;

const firstSpoken = (locales: readonly string[]): Language | undefined =>
  locales
    .map((locale) => locale.split("-")[0] as Language)
    .find((code) => LANGUAGES.includes(code));

export const linkLanguage = (search: string): Language | undefined =>
  firstSpoken(new URLSearchParams(search).getAll("lang"));

/** The first of the browser's languages that the page speaks. */
export const chooseLanguage = (preferred: readonly string[]): Language =>
  firstSpoken(preferred) ?? "en";

export interface Locale {
  language: Language;
  format: Format;
}

/** Numbers follow the browser's region: Mexico writes 0.5, and Spain 0,5. */
export function createLocale(language: Language, preferred: readonly string[]): Locale {
  // Only the region is taken: some systems add a suffix, as in en-US@posix, that Intl refuses.
  const regional = new RegExp(`\\b${language}-(?:[A-Z]{2}|\\d{3})\\b`).exec(preferred.join())?.[0];
  return { language, format: createFormat(regional ?? language) };
}

export const LocaleContext = createContext<Locale>(createLocale("en", []));

export const useLocale = (): Locale => useContext(LocaleContext);

export const useFormat = (): Format => useLocale().format;

export function useMessages<Messages extends Record<string, Translated<unknown>>>(
  messages: Messages,
): { [Key in keyof Messages]: Messages[Key]["en"] } {
  const { language } = useLocale();
  const entries = Object.entries(messages).map(([key, message]) => [key, message[language]]);
  return Object.fromEntries(entries);
}
