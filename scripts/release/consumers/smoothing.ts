import { countNgrams } from "@nlp/core";
import { estimate, laplace, nextDistribution } from "@nlp/smoothing";

const counts = countNgrams(["el gato", "el perro"], { order: 2, vocabulary: { closed: true } });
const afterEl = nextDistribution(estimate(counts, laplace()), [counts.vocabulary.id("el")]);
console.log("smoothing", afterEl[counts.vocabulary.id("gato")].toFixed(3));
