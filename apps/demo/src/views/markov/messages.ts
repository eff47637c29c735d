export const messages = {
  title: { en: "Markov chains and Viterbi", es: "Cadenas de Markov y Viterbi" },
  introduction: {
    en: "In a Markov chain, the next state depends only on the current one. In a hidden Markov model we see only what the states emit: we guess the weather from what the dog did. Viterbi finds the likeliest states, one cell at a time.",
    es: "En una cadena de Markov, el estado siguiente depende solo del actual. En un modelo oculto solo vemos lo que los estados emiten: adivinamos el tiempo por lo que hizo el perro. Viterbi encuentra, celda a celda, los estados más probables.",
  },
  model: { en: "The model", es: "El modelo" },
  weather: {
    en: "S is sunny, N cloudy and L rainy. The dog went for a walk (paseó), played (jugó) or stayed home (casa).",
    es: "S es soleado; N, nublado, y L, lluvioso. El perro paseó, jugó o se quedó en casa.",
  },
  source: { en: "Source of the tables", es: "Origen de las tablas" },
  tables: { en: "Type the tables", es: "Escribir las tablas" },
  data: { en: "Count from data", es: "Estimar con datos" },
  carry: { en: "Edit these tables", es: "Editar estas tablas" },
  hidden: { en: "Hidden states", es: "Estados ocultos" },
  hasEnd: { en: "End state", es: "Estado final" },
  states: { en: "States", es: "Estados" },
  symbols: { en: "Symbols", es: "Símbolos" },
  sequences: { en: "One sequence of states a line", es: "Una secuencia de estados por línea" },
  pairs: {
    en: "One sequence a line, as symbol/STATE",
    es: "Una secuencia por línea, como símbolo/ESTADO",
  },
  epsilon: { en: "Added to each count, ε", es: "Se suma a cada recuento, ε" },
  rare: {
    en: "Symbols seen only once count as <UNK>, which then stands for any unseen symbol.",
    es: "Los símbolos que aparecen una sola vez cuentan como <UNK>, que representa después a cualquier símbolo nuevo.",
  },
  transition: { en: "Transitions", es: "Transiciones" },
  emission: { en: "Emissions", es: "Emisiones" },
  start: { en: "start", es: "inicio" },
  end: { en: "end", es: "fin" },
  badSum: {
    en: (row: string, sum: string): string => `Row ${row} sums to ${sum}, not 1.`,
    es: (row: string, sum: string): string => `La fila ${row} suma ${sum}, y debe sumar 1.`,
  },
  badValue: {
    en: (row: string): string => `Row ${row} must hold numbers from 0 to 1.`,
    es: (row: string): string => `La fila ${row} solo admite números entre 0 y 1.`,
  },
  repeated: {
    en: "Each state and each symbol needs a name of its own.",
    es: "No puede haber dos estados, ni dos símbolos, con el mismo nombre.",
  },
  fixFirst: {
    en: "The results will come back once the marked rows are mended.",
    es: "Los resultados volverán en cuanto corrijas las filas señaladas.",
  },
  graph: { en: "The graph of states", es: "El grafo de estados" },
  trellis: { en: "The trellis", es: "La rejilla de estados" },
  observations: { en: "Observations", es: "Observaciones" },
  decoder: { en: "Decoder", es: "Decodificador" },
  posteriors: { en: "Posteriors", es: "A posteriori" },
  scale: { en: "Scale", es: "Escala" },
  probabilities: { en: "Probabilities", es: "Probabilidades" },
  logs: { en: "Logs", es: "Logaritmos" },
  search: { en: "Search", es: "Búsqueda" },
  exact: { en: "Exact", es: "Exacta" },
  beam: { en: "Beam", es: "Haz de" },
  first: { en: "Start over", es: "Reiniciar" },
  back: { en: "Back", es: "Atrás" },
  forward: { en: "Forward", es: "Adelante" },
  last: { en: "Show all", es: "Ver todo" },
  step: {
    en: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    es: (step: number, steps: number): string => `Paso ${step} de ${steps}`,
  },
  empty: {
    en: "The trellis is empty. Go forward to fill its first cell.",
    es: "La rejilla está vacía. Avanza para llenar la primera celda.",
  },
  pruned: { en: "dropped", es: "fuera del haz" },
  from: { en: "from", es: "desde" },
  firstCell: {
    en: (state: string, symbol: string): string =>
      `The chance of starting in ${state}, times that of ${state} emitting “${symbol}”.`,
    es: (state: string, symbol: string): string =>
      `La probabilidad de empezar en ${state} por la de que ${state} emita «${symbol}».`,
  },
  laterCell: {
    en: (state: string, symbol: string): string =>
      `The best way into ${state}, times the chance of ${state} emitting “${symbol}”. Each way is a previous cell times its transition:`,
    es: (state: string, symbol: string): string =>
      `La mejor forma de llegar a ${state}, por la probabilidad de que ${state} emita «${symbol}». Cada opción es una celda anterior por su transición:`,
  },
  endCell: {
    en: "The best way to end. Each way is a cell of the last column times its state's chance of ending, so the largest cell need not win:",
    es: "La mejor forma de terminar. Cada opción es una celda de la última columna por la probabilidad de que su estado termine, así que no siempre gana la celda mayor:",
  },
  impossible: {
    en: "The sequence has probability zero.",
    es: "La secuencia tiene probabilidad cero.",
  },
  beamDies: {
    en: "The beam is too narrow: it dropped every path that could go on.",
    es: "El haz es demasiado estrecho: ha descartado todos los caminos que podían seguir.",
  },
  dies: {
    en: (position: number, symbol: string): string =>
      `Every path dies at observation ${position}, “${symbol}”.`,
    es: (position: number, symbol: string): string =>
      `Todos los caminos se cortan en la observación ${position}, «${symbol}».`,
  },
  diesAtEnd: {
    en: "No path that reaches the last observation can end there.",
    es: "Ninguno de los caminos que llegan a la última observación puede terminar ahí.",
  },
  noPosteriors: {
    en: "Posteriors would divide by that zero, so these are Viterbi's cells.",
    es: "Las probabilidades a posteriori dividirían por ese cero, así que estas celdas son las de Viterbi.",
  },
  best: { en: "best", es: "la mejor" },
  tie: { en: "a tie: the first listed wins", es: "empate: gana la primera" },
  inLogs: {
    en: "In natural logs, products become sums.",
    es: "Con logaritmos naturales, los productos se vuelven sumas.",
  },
  traceStart: {
    en: (state: string): string => `Backtrace: the best path ends in ${state}.`,
    es: (state: string): string => `Vuelta atrás: el mejor camino termina en ${state}.`,
  },
  traceStep: {
    en: (state: string, next: string): string =>
      `Backtrace: the best way into ${next} came from ${state}.`,
    es: (state: string, next: string): string =>
      `Vuelta atrás: a ${next} se llegaba mejor desde ${state}.`,
  },
  traceEnd: {
    en: (path: string): string =>
      `The backtrace stops at the first observation. Read forwards, the states that it met are the path: ${path}.`,
    es: (path: string): string =>
      `La vuelta atrás acaba en la primera observación. Leídos hacia delante, los estados recorridos forman el camino: ${path}.`,
  },
  posteriorCell: {
    en: (state: string): string =>
      `α sums every path that reaches ${state} here, and β every way to go on from it. Their product, over the probability of all the observations, is the chance of being in ${state} at this point.`,
    es: (state: string): string =>
      `α suma todos los caminos que llegan a ${state} en este punto, y β, todas las formas de continuar desde ahí. Su producto, dividido por la probabilidad de las observaciones, es la probabilidad de estar en ${state} en este momento.`,
  },
  path: { en: "Best path", es: "Mejor camino" },
  beamPath: { en: "The beam's path", es: "Camino del haz" },
  missed: { en: "exact search finds", es: "la búsqueda exacta da" },
  likeliestStates: { en: "Likeliest state at each step", es: "Estado más probable en cada paso" },
  pathProbability: { en: "Its probability", es: "Su probabilidad" },
  withEnd: { en: "with the step to the end", es: "incluido el paso al estado final" },
  likelihood: { en: "Probability of the observations", es: "Probabilidad de las observaciones" },
  sequence: { en: "Sequence of states", es: "Secuencia de estados" },
  ofSequence: { en: "The probability of a sequence", es: "La probabilidad de una secuencia" },
  ofSequenceHint: {
    en: "The chance of starting in its first state, times that of each step.",
    es: "La probabilidad de empezar en su primer estado por la de cada paso.",
  },
  longRun: { en: "In the long run", es: "A largo plazo" },
  longRunHint: {
    en: "The share of time spent in each state, starting over after any end: the stationary distribution.",
    es: "La fracción del tiempo que se pasa en cada estado, volviendo a empezar tras cada final: la distribución estacionaria.",
  },
  lengths: { en: "Length of a sequence", es: "Longitud de una secuencia" },
  lengthsHint: {
    en: "The probability of ending after so many states.",
    es: "La probabilidad de terminar tras ese número de estados.",
  },
  learn: { en: "Learning without labels: Baum-Welch", es: "Aprender sin etiquetas: Baum-Welch" },
  learnHint: {
    en: "It starts from random tables and sees only observations, never the states. No iteration makes them less likely, but it may settle on a local peak, and its states come in no particular order.",
    es: "Parte de unas tablas al azar y solo ve observaciones, nunca los estados. Ninguna iteración reduce su verosimilitud, pero puede quedarse en un máximo local, y sus estados salen en cualquier orden.",
  },
  training: { en: "Observations to learn from", es: "Observaciones de las que aprender" },
  sampled: {
    en: "One sequence a line. If empty, 40 are drawn from the model above.",
    es: "Una secuencia por línea. Si no hay ninguna, se sortean 40 con el modelo de arriba.",
  },
  iteration: { en: "Iteration", es: "Iteración" },
  logLikelihood: { en: "Log-likelihood", es: "Log-verosimilitud" },
  truth: { en: "the model that drew them", es: "el modelo que las generó" },
  iterations: { en: "Iterations", es: "Iteraciones" },
  converged: { en: "converged", es: "ha convergido" },
  capped: {
    en: "stopped at the limit, still improving",
    es: "se detuvo en el límite, aún mejorando",
  },
  atFirst: { en: "at the start:", es: "al empezar:" },
};
