import { servePasses } from "@nlp/plumbing/node";
import { estimateOrder } from "../order-estimator.js";

servePasses([estimateOrder]);
