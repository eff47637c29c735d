import { HashedStore } from "./hashed/hashed-store.js";
import type { Store } from "./store.js";

/** In a worker: the store whose `share` gave this. */
export function storeFromShared(shared: ReturnType<Store["share"]>): Store {
  const { trie, hasAllSuffixes } = shared as HashedStore;
  return new HashedStore(trie, hasAllSuffixes);
}
