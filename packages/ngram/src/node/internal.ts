// What the other @nlp packages build on. Applications need only the entry `./node`.
export { modelFromShared, type SharedModel, shareModel } from "./threads.js";
