import { Vocabulary } from "@nlp/core";
import { evaluate } from "@nlp/info";

const uniform = { vocabulary: Vocabulary.from(["el", "gato"]), probability: () => 1 / 4 };
console.log("info", evaluate(uniform, ["el gato"]).perplexity.toFixed(3));
