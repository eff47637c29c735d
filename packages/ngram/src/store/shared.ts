import { HashedStore } from "./hashed/hashed-store.js";
import { type PackedData, PackedStore } from "./packed/packed-store.js";
import { type ProbingData, ProbingStore } from "./probing/probing-store.js";
import type { Store } from "./store.js";

/** In a worker: the store whose `share` gave this. */
export function storeFromShared(shared: ReturnType<Store["share"]>): Store {
  if (shared.kind === "probing") return new ProbingStore(shared as ProbingData);
  if (shared.kind === "packed") return new PackedStore((shared as PackedData).data);
  const { trie, hasAllSuffixes } = shared as HashedStore;
  return new HashedStore(trie, hasAllSuffixes);
}
