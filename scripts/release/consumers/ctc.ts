import { createDecoder } from "@nlp/ctc";

const frames = [
  [0.1, 0.9, 0],
  [0.2, 0, 0.8],
];
const [{ text, acoustic }] = createDecoder({ labels: ["", "a", "b"] }).decode(frames);
console.log("ctc", text, Math.exp(acoustic).toFixed(2));
