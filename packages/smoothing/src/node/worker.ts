import { servePasses } from "@nlp/plumbing/node";
import { countContinuations } from "../continuations.js";
import { estimateOrder } from "../order-estimator.js";

servePasses([countContinuations, estimateOrder]);
