import { type ReactNode, Suspense, useEffect, useMemo } from "react";
import { chooseLanguage, createLocale, LANGUAGES, LocaleContext } from "../language.js";
import { update, useStore } from "../state/store.js";
import { Notice } from "../ui/notice.js";
import { Activity } from "./activity.js";
import { Boundary } from "./boundary.js";
import { ThemeSwitch } from "./theme-switch.js";
import { VIEWS } from "./views.js";

const messages = {
  en: {
    name: "English",
    tagline: "Language laboratory",
    views: "Views",
    skip: "Skip to the content",
    noView: "This link leads to a view that does not exist, so nothing has changed.",
    footer: "Everything runs in your browser: no text or file leaves it.",
  },
  es: {
    name: "Español",
    tagline: "Laboratorio del lenguaje",
    views: "Secciones",
    skip: "Saltar al contenido",
    noView: "El enlace lleva a una sección que no existe, así que todo sigue como estaba.",
    footer: "Todo se calcula en tu navegador: ningún texto ni archivo sale de él.",
  },
};

export function App(): ReactNode {
  const { view: shown, isLost, language = chooseLanguage(navigator.languages) } = useStore();
  const locale = useMemo(() => createLocale(language, navigator.languages), [language]);
  const view = VIEWS.find(({ id }) => id === shown) ?? VIEWS[0];
  const text = messages[language];

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${view.name[language]} · @nlp`;
  }, [language, view]);

  return (
    <LocaleContext value={locale}>
      <header className="masthead">
        <button
          type="button"
          className="skip"
          onClick={() => document.querySelector("main")?.focus()}
        >
          {text.skip}
        </button>
        <p className="brand">
          <img src="icon.svg" alt="" width="26" height="26" />
          <b>@nlp</b>
          <span>{text.tagline}</span>
        </p>
        <nav aria-label={text.views}>
          {VIEWS.map(({ id, name }, index) => (
            <a key={id} href={`#/${id}`} aria-current={id === view.id ? "page" : undefined}>
              <small aria-hidden="true">{index + 1}</small>
              {name[language]}
            </a>
          ))}
        </nav>
        <div className="switches">
          {LANGUAGES.map((code) => (
            <button
              type="button"
              key={code}
              lang={code}
              aria-label={`${code.toUpperCase()} (${messages[code].name})`}
              aria-pressed={code === language}
              onClick={() => update((state) => ({ ...state, language: code }))}
            >
              {code.toUpperCase()}
            </button>
          ))}
          <ThemeSwitch />
        </div>
      </header>
      <main tabIndex={-1} data-view={view.id}>
        {isLost && <Notice kind="error">{text.noView}</Notice>}
        <Boundary key={view.id}>
          <Suspense fallback={<div aria-busy="true" />}>
            <view.View />
          </Suspense>
        </Boundary>
        <Activity />
      </main>
      <footer>{text.footer}</footer>
    </LocaleContext>
  );
}
