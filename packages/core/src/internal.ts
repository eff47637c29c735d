// What the other @nlp packages build on. Applications need only the main entry.
export { quote } from "./errors.js";
export { checksum } from "./file/checksum.js";
export {
  type Container,
  type ContainerSource,
  concatenate,
  containerParts,
  damaged,
  decodeContainer,
  encodeContainer,
  isContainer,
  requireSection,
  type Section,
} from "./file/container.js";
export { sharedArray, withRoom } from "./memory.js";
export { checkChoice, checkDistribution, checkNumber, checkpoint } from "./options.js";
export { drawIndex } from "./random.js";
export {
  decodeLines,
  LINE_FEED,
  lineBlocks,
  notUtf8,
  textSources,
  wholeText,
} from "./text/lines.js";
