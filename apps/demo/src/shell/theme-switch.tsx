import { type ReactNode, useLayoutEffect } from "react";
import { useMessages } from "../language.js";
import { update, useStore } from "../state/store.js";

const messages = { dark: { en: "Dark theme", es: "Tema oscuro" } };

/** The page follows the system until this is pressed. */
export function ThemeSwitch(): ReactNode {
  const text = useMessages(messages);
  const { theme } = useStore();
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  const toggle = (): void => update((state) => ({ ...state, theme: isDark ? "light" : "dark" }));
  return (
    <button
      type="button"
      className="theme"
      aria-label={text.dark}
      aria-pressed={isDark}
      onClick={toggle}
    >
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" strokeWidth="1.6" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
