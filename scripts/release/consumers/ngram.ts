import { evaluate } from "@nlp/info";
import { modelFromBytes, modelToCompactBytes, train } from "@nlp/ngram";
import { maximumLikelihood } from "@nlp/smoothing";

const model = train(["el gato", "el perro"], { order: 2, smoothing: maximumLikelihood() });
const { perplexity } = evaluate(modelFromBytes(modelToCompactBytes(model)), ["el gato"]);
console.log("ngram", perplexity.toFixed(2));
