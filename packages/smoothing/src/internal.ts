// What the other @nlp packages build on. Applications need only the main entry.
export { writeLog10 } from "./log10.js";
export { addKRow } from "./methods/add-k.js";
