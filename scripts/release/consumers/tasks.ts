import { train } from "@nlp/ngram";
import { createKeyboard, filter } from "@nlp/tasks";

const model = train(["el gato come", "el gato duerme"], { order: 2 });
const scores = filter(model, ["el gato come", "come come el"], { maximumPerplexity: 4 });
const [{ word }] = createKeyboard(model).suggest("el gato du");
console.log("tasks", scores.map(({ kept }) => kept).join(), word);
