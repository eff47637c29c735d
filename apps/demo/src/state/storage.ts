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
/** Whether each upload's copy has been written. */
const copied = new Map<number, boolean>();

async function copy(upload: Upload): Promise<void> {
  copied.set(upload.id, false);
  if (upload.parts.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_FILE_BYTES) return;
  await set(upload.id, upload, files);
  copied.set(upload.id, true);
}

/** Says whether a reload would now lose nothing. Storage may be full, or turned off. */
export function save(state: State): boolean {
  const corpora = Object.values(state.shelves).flatMap((shelf) => Object.values(shelf));
  const uploads = corpora.flatMap(({ upload }) => upload ?? []);
  for (const upload of uploads) if (!copied.has(upload.id)) copy(upload).catch(() => {});
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
    return uploads.every(({ id }) => copied.get(id));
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
        if (corpus.upload) copied.set(corpus.upload.id, true);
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
