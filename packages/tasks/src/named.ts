import { OptionError } from "@nlp/core";

/** Things by name: an object or a Map. */
export type Named<Item> = Readonly<Record<string, Item>> | ReadonlyMap<string, Item>;

/** The names and the things, of which there must be two or more. */
export function namedEntries<Item>(option: string, named: Named<Item>): [string[], Item[]] {
  const entries: [string, Item][] =
    named instanceof Map ? [...named] : Object.entries(Object(named));
  if (entries.length < 2)
    throw new OptionError(option, `must number two or more; got ${entries.length}`);
  return [entries.map(([name]) => name), entries.map(([, item]) => item)];
}
