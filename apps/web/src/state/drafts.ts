// Drafts are the user's drawings, which the browser keeps after every edit.
//
// Each pattern that a tab opens gets a new id, so no tab overwrites another's draft. A pattern has
// one draft for each generation at which it was edited while paused. So drawing on generation 500
// does not replace what was drawn at generation 0.
import { signal } from "@preact/signals";
import { createStore, delMany, get, promisifyRequest } from "idb-keyval";

import type { Bytes } from "../library/api";
import { recall, remember } from "./storage";

export interface Draft {
  key: string;
  patternId: string;
  title: string;
  generation: string;
  savedAt: number;
  /** The page's address, which tells the link or the file that the drawing began from. */
  address: string;
}

/** Every draft, the latest first. */
export const drafts = signal<Draft[]>([]);

// A draft's cells are stored apart from it, so that listing the drafts does not read them.
const store = createStore("lifeform", "drafts");
const draftKey = (key: string) => `draft ${key}`;
const cellsKey = (key: string) => `cells ${key}`;
const tabKey = () => `draft of ${location.href}`;

export async function listDrafts(): Promise<Draft[]> {
  const range = IDBKeyRange.bound(draftKey(""), draftKey("~"));
  const all = await store("readonly", (entries) =>
    promisifyRequest(entries.getAll(range) as IDBRequest<Draft[]>),
  );
  return (drafts.value = all.sort((a, b) => b.savedAt - a.savedAt));
}

export async function storeDraft(draft: Draft, cells: Bytes): Promise<void> {
  remember("sessionStorage", tabKey(), draft.key);
  await store("readwrite", (entries) => {
    entries.put(draft, draftKey(draft.key));
    entries.put(cells, cellsKey(draft.key));
    entries.transaction.commit(); // This lets the write finish even if the tab closes now.
    return promisifyRequest(entries.transaction);
  });
  await listDrafts();
}

export async function cellsOf(draft: Draft): Promise<Bytes> {
  const cells = await get<Bytes>(cellsKey(draft.key), store);
  if (!cells) throw new Error("that drawing has been deleted in another tab");
  return cells;
}

export async function deleteDraft(draft: Draft): Promise<void> {
  await delMany([draftKey(draft.key), cellsKey(draft.key)], store);
  await listDrafts();
}

/** Returns the draft that this tab last stored at its present address, if there is one. */
export function draftOfThisTab(): Draft | undefined {
  const key = recall("sessionStorage", tabKey());
  return drafts.value.find((draft) => draft.key === key);
}
