import { servePasses } from "@nlp/plumbing/node";
import { layoutPasses } from "../store/hashed/builder.js";
import { sortBucket } from "../trie/buckets.js";

servePasses([sortBucket, ...layoutPasses]);
