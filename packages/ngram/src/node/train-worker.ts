import { countingPasses } from "@nlp/core/internal";
import { servePasses } from "@nlp/plumbing/node";
import { continuations, estimateOrder } from "@nlp/smoothing/internal";
import { sortBucket } from "../trie/buckets.js";
import { layoutPasses } from "../trie/builder.js";

servePasses([...countingPasses, continuations, estimateOrder, sortBucket, ...layoutPasses]);
