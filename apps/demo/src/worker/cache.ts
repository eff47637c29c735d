/**
 * Keeps the latest few results by key, failures excepted. Requests carry all their inputs, so a new
 * worker gives the same answers, and the cache only saves time.
 */
export function createCache<Value>(
  size: number,
): (key: unknown, make: () => Value | Promise<Value>) => Promise<Value> {
  const values = new Map<string, Value>();
  return async (key, make) => {
    const name = JSON.stringify(key);
    const value = values.get(name) ?? (await make());
    values.delete(name);
    values.set(name, value);
    if (values.size > size) values.delete(values.keys().next().value as string);
    return value;
  };
}
