import { countingKernels } from "@nlp/core/internal";
import { serveKernels } from "@nlp/plumbing/node";
import { continuations, estimateOrder } from "@nlp/smoothing/internal";
import { sortBucket } from "../trie/buckets.js";
import { layoutKernels } from "../trie/builder.js";

serveKernels([...countingKernels, continuations, estimateOrder, sortBucket, ...layoutKernels]);
