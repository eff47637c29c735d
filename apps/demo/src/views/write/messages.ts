export const messages = {
  title: { en: "Letting the model write", es: "Que escriba el modelo" },
  introduction: {
    en: "A model that gives each next word a probability can suggest the likeliest, as a phone's keyboard does. Draw a word at random instead, again and again, and it writes by itself. Temperature decides how bold those draws are.",
    es: "Un modelo que asigna una probabilidad a cada palabra siguiente puede sugerir las más probables, como el teclado de un teléfono. Si en vez de eso sortea una palabra tras otra, escribe él solo. La temperatura decide cuánto se arriesga en cada sorteo.",
  },
  autocomplete: { en: "Autocomplete", es: "Autocompletar" },
  input: { en: "Start a sentence", es: "Empieza una oración" },
  keys: {
    en: "Enter takes the first suggestion. Only whole words are offered, and a slip of one letter is forgiven.",
    es: "Con Intro se acepta la primera sugerencia. Solo se ofrecen palabras enteras, y se perdona un error de una letra.",
  },
  none: {
    en: "No word that the model expects here starts like that.",
    es: "Ninguna de las palabras que el modelo espera aquí empieza así.",
  },
  generate: { en: "Generate", es: "Generar" },
  temperature: { en: "Temperature", es: "Temperatura" },
  continues: { en: "Start from what I typed", es: "Partir de lo que he escrito" },
  generateHint: {
    en: "At 0 the likeliest word always wins; at 1 the draw follows the model; above that, rare words gain. The same seed always gives the same text.",
    es: "Con 0 gana siempre la palabra más probable; con 1 el sorteo sigue al modelo; por encima, ganan terreno las palabras raras. La misma semilla da siempre el mismo texto.",
  },
};
