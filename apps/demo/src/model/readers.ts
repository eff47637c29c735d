// Imported on demand, so that the first view loads neither the ARPA parser nor the inflater.
export { readModel } from "@nlp/ngram";
