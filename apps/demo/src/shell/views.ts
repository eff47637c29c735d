import { type ComponentType, lazy } from "react";
import type { Translated } from "../language.js";
import Ngrams from "../views/ngrams/view.js";

export const VIEWS: readonly { id: string; name: Translated; View: ComponentType }[] = [
  { id: "ngrams", name: { en: "N-grams", es: "N-gramas" }, View: Ngrams },
  {
    id: "smoothing",
    name: { en: "Smoothing", es: "Suavizado" },
    View: lazy(() => import("../views/smoothing/view.js")),
  },
  {
    id: "surprise",
    name: { en: "Surprise", es: "Sorpresa" },
    View: lazy(() => import("../views/surprise/view.js")),
  },
  {
    id: "write",
    name: { en: "Write", es: "Escribir" },
    View: lazy(() => import("../views/write/view.js")),
  },
  {
    id: "markov",
    name: { en: "Markov", es: "Markov" },
    View: lazy(() => import("../views/markov/view.js")),
  },
  {
    id: "tagger",
    name: { en: "Tagger", es: "Etiquetador" },
    View: lazy(() => import("../views/tagger/view.js")),
  },
];
