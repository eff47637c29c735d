export { type DocumentScore, type FilterOptions, filter } from "./filter.js";
