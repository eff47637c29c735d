/** The corpus of the textbook examples: 7 words, and 21 predicted tokens. */
export const catsAndDogs = [
  "el gato duerme",
  "el gato come pescado",
  "el perro duerme",
  "el perro come",
  "un gato duerme",
];
