import { countingPasses } from "@nlp/core/internal";
import { servePasses } from "@nlp/plumbing/node";
import { continuations, estimateOrder } from "@nlp/smoothing/internal";
import { layoutPasses } from "../store/hashed/builder.js";
import { sortBucket } from "../trie/buckets.js";

servePasses([...countingPasses, continuations, estimateOrder, sortBucket, ...layoutPasses]);
