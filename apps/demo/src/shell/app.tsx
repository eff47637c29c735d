import { type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import {
  chooseLanguage,
  createLocale,
  LANGUAGES,
  type Language,
  LocaleContext,
} from "../language.js";
import { parseHash } from "../link/link.js";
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

interface Route {
  view: (typeof VIEWS)[number];
  isLost: boolean;
}

function routeOf(current: Route["view"]): Route {
  const id = parseHash(location.hash).view || VIEWS[0].id;
  const view = VIEWS.find((candidate) => candidate.id === id);
  return { view: view ?? current, isLost: !view };
}

export function App(): ReactNode {
  const [language, setLanguage] = useState(() =>
    chooseLanguage(location.search, navigator.languages),
  );
  const locale = useMemo(() => createLocale(language, navigator.languages), [language]);
  const [{ view, isLost }, setRoute] = useState(() => routeOf(VIEWS[0]));
  const text = messages[language];

  useEffect(() => {
    const follow = (): void => setRoute((route) => routeOf(route.view));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${view.name[language]} · @nlp`;
  }, [language, view]);

  const speak = (chosen: Language): void => {
    history.replaceState(null, "", `?lang=${chosen}${location.hash}`);
    setLanguage(chosen);
  };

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
              onClick={() => speak(code)}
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
