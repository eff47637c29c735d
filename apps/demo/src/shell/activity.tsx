import { type ReactNode, useSyncExternalStore } from "react";
import { useLocale, useMessages } from "../language.js";
import { cancelAll, currentProgress, watchProgress } from "../worker/lanes.js";

const messages = { cancel: { en: "Cancel", es: "Cancelar" } };

/** The libraries name their stages in English. */
const SPANISH_STAGES: Record<string, string> = {
  Reading: "Leyendo",
  Counting: "Contando",
  Smoothing: "Suavizando",
  Scoring: "Puntuando",
  Comparing: "Comparando",
  "Matching n-grams": "Comparando n-gramas",
  Evaluating: "Evaluando",
  "Finding duplicates": "Buscando duplicados",
  "Learning spellings": "Aprendiendo la forma de las palabras",
  "Holding out sentences": "Apartando oraciones",
  "Tuning weights": "Ajustando los pesos",
};

/** The progress of the workers. Its style hides it at first, so that quick work does not flash. */
export function Activity(): ReactNode {
  const text = useMessages(messages);
  const { language } = useLocale();
  const progress = useSyncExternalStore(watchProgress, currentProgress);
  if (!progress) return null;
  const { stage, done, total } = progress;
  return (
    <div className="activity">
      <label>
        <span role="status">
          {language === "es" ? (SPANISH_STAGES[stage] ?? "Calculando") : stage}…
        </span>
        <progress key={Number(!total)} value={total && done} max={total} />
      </label>
      <button type="button" onClick={cancelAll}>
        {text.cancel}
      </button>
    </div>
  );
}
