import { servePasses } from "@nlp/plumbing/node";
import { layoutPasses } from "../store/hashed/builder.js";

servePasses(layoutPasses);
