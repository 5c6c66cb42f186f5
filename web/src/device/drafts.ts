/** What a person has typed and not yet sent. It outlives a reload, a closed panel and a closed tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember, type Shelf } from "./storage";

/** A draft as it was when it was sent. */
export interface SentDraft {
  name: string;
  value: unknown;
}

/** A draft that changes something: a whole `text`, or some `changes` to fields. */
interface Edit {
  text?: string;
  changes?: object;
  was: string | object;
}

const listeners = new Set<(name: string) => void>();
globalThis.addEventListener?.("storage", ({ key }) =>
  tell(key?.replace("sixgun.draft.", "") ?? ""),
);

function tell(name: string): void {
  for (const listener of listeners) listener(name);
}

export const readDraft = <T>(name: string, shelf?: Shelf) =>
  recall<T | undefined>(`draft.${name}`, undefined, shelf);

export function writeDraft(name: string, value: unknown, shelf?: Shelf): void {
  remember(`draft.${name}`, value === "" ? undefined : value, shelf);
  tell(name);
}

/** Notes a draft that is being sent. A plain line leaves its box at once, to make way for the next. */
export function takeDraft(name: string): SentDraft {
  const value = readDraft(name);
  if (typeof value === "string") writeDraft(name, undefined);
  return { name, value };
}

/** Puts a plain line that was refused back in its box, ahead of anything typed since. */
export function returnDraft({ name, value }: SentDraft): void {
  if (typeof value !== "string") return;
  const since = readDraft<string>(name);
  writeDraft(name, since ? `${value}\n${since}` : value);
}

/** Puts away a draft that the table has taken. If more was typed, that is an edit of what was sent. */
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

export function useDraft<T>(name: string, shelf?: Shelf) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (changed: string) => changed === name && redraw({});
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
    };
  }, [name]);
  const write = (value: T | undefined) => writeDraft(name, value, shelf);
  return [readDraft<T>(name, shelf), write] as const;
}
