import type { EmissionKinds } from "../model/saved-emission.js";
import { gaussian } from "./gaussian.js";
import { gaussianMixture } from "./mixture.js";
import { multinomial } from "./multinomial.js";
import { poisson } from "./poisson.js";

/** Every kind of emission in this package, for `hmmFromJson` and `hmmFromBytes`. */
export const builtInEmissions: EmissionKinds = { gaussian, gaussianMixture, poisson, multinomial };
