/** Numbers a key by its first appearance. */
export function intern<Key>(ids: Map<Key, number>, key: Key): number {
  return ids.get(key) ?? ids.set(key, ids.size).size - 1;
}
