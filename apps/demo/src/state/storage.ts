// Keeps the state through a reload. Each tab has its own, so that two never overwrite each other.
import { createStore, get, set } from "idb-keyval";
import type { Upload } from "../upload.js";
import type { State } from "./state.js";

const KEY = `nlp-demo-1 ${location.pathname}`;
/** A closed tab cannot tidy up, so a later visit deletes its files. In milliseconds. */
const FILE_LIFE = 24 * 60 * 60 * 1000;
const MOST_FILE_BYTES = 100e6;

/** JSON holds no files, so they are copied here, by their upload's id. */
const files = createStore("nlp-demo", "uploads");
const copied = new Set<number>();

/** Await this before an upload enters the state: a page that is leaving cannot wait for the copy. */
export async function keep(upload: Upload): Promise<void> {
  if (upload.parts.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_FILE_BYTES) return;
  try {
    await set(upload.id, upload, files);
    copied.add(upload.id);
  } catch {
    // The upload still works in this page, and `save` says that a reload would lose it.
  }
}

/** Says whether a reload would now lose nothing. Storage may be full, or turned off. */
export function save(state: State): boolean {
  const corpora = Object.values(state.shelves).flatMap((shelf) => Object.values(shelf));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
    return corpora.every(({ upload }) => !upload || copied.has(upload.id));
  } catch {
    return false;
  }
}

export async function restore(): Promise<State | undefined> {
  try {
    const state: State | undefined = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
    for (const shelf of Object.values(state?.shelves ?? {})) {
      for (const [id, corpus] of Object.entries(shelf)) {
        if (!corpus.upload) continue;
        corpus.upload = await get(corpus.upload.id, files).catch(() => undefined);
        if (corpus.upload) copied.add(corpus.upload.id);
        else delete shelf[id];
      }
    }
    const expired = IDBKeyRange.upperBound(Date.now() - FILE_LIFE);
    files("readwrite", (store) => store.delete(expired)).catch(() => {});
    return state;
  } catch {
    return undefined;
  }
}
