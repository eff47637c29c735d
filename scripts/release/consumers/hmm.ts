import { evaluateTagger, parseTagged, trainTagger } from "@nlp/hmm";

const sentences = parseTagged("el/DET gato/NOUN come/VERB\nun/DET perro/NOUN duerme/VERB");
const tagger = trainTagger(sentences);
console.log("hmm", tagger.tag(["un", "gato"]).join(), evaluateTagger(tagger, sentences).accuracy);
