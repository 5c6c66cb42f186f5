/** Stores what a person has typed and not yet sent, so that it survives closing the tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember, type StorageArea } from "./storage";

/** A draft as it was when it was sent. */
export interface SentDraft {
  name: string;
  value: unknown;
}

/** A draft that edits a whole `text`, or makes `changes` to fields, starting from `was`. */
interface Edit {
  text?: string;
  changes?: object;
  was: string | object;
}

const listeners = new Set<(name: string) => void>();
globalThis.addEventListener?.("storage", ({ key }) =>
  notifyListeners(key?.replace("sixgun.draft.", "") ?? ""),
);

function notifyListeners(name: string): void {
  for (const listener of listeners) listener(name);
}

export const readDraft = <T>(name: string, area?: StorageArea) =>
  recall<T | undefined>(`draft.${name}`, undefined, area);

/** Stores a draft and redraws whatever uses it. "" or `undefined` deletes it. */
export function writeDraft(name: string, value: unknown, area?: StorageArea): void {
  remember(`draft.${name}`, value === "" ? undefined : value, area);
  notifyListeners(name);
}

/** Returns a draft for sending. A plain string is cleared at once, to make way for the next. */
export function takeDraft(name: string): SentDraft {
  const value = readDraft(name);
  if (typeof value === "string") writeDraft(name, undefined);
  return { name, value };
}

/** Puts a refused string back in its draft, ahead of anything typed since. */
export function returnDraft({ name, value }: SentDraft): void {
  if (typeof value !== "string") return;
  const since = readDraft<string>(name);
  writeDraft(name, since ? `${value}\n${since}` : value);
}

/** Clears an accepted draft. If more was typed since, it becomes an edit of what was sent. */
export function spendDraft({ name, value }: SentDraft): void {
  if (typeof value === "string") return;
  const now = readDraft(name);
  if (JSON.stringify(now) === JSON.stringify(value)) writeDraft(name, undefined);
  else if (isEdit(now) && isEdit(value)) {
    const was = typeof now.was === "string" ? value.text : { ...now.was, ...value.changes };
    writeDraft(name, { ...now, was });
  }
}

function isEdit(draft: unknown): draft is Edit {
  return typeof draft === "object" && draft !== null && "was" in draft && draft.was !== undefined;
}

/** Returns a draft and its setter, like `useState`. It also follows changes made in other tabs. */
export function useDraft<T>(name: string, area?: StorageArea) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (changed: string) => changed === name && redraw({});
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
    };
  }, [name]);
  const write = (value: T | undefined) => writeDraft(name, value, area);
  return [readDraft<T>(name, area), write] as const;
}
