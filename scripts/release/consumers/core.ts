import { countNgrams } from "@nlp/core";

console.log("core", countNgrams(["el gato", "el gato come"], { order: 2 }).count("el gato"));
