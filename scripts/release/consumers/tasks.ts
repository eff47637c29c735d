import { train } from "@nlp/ngram";
import { filter } from "@nlp/tasks";

const model = train(["el gato come", "el gato duerme"], { order: 2 });
const scores = filter(model, ["el gato come", "come come el"], { maximumPerplexity: 4 });
console.log("tasks", scores.map(({ kept }) => kept).join());
