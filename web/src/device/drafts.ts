/** What a person has typed and not yet sent. It outlives a reload, a closed panel and a closed tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember, type Shelf } from "./storage";

/** A draft as it was when it was sent. */
export interface SentDraft {
  name: string;
  value: unknown;
}

const listeners = new Set<(name: string) => void>();
globalThis.addEventListener?.("storage", ({ key }) =>
  tell(key?.replace("sixgun.draft.", "") ?? ""),
);

function tell(name: string): void {
  for (const listener of listeners) listener(name);
}

const read = <T>(name: string, shelf?: Shelf) =>
  recall<T | undefined>(`draft.${name}`, undefined, shelf);

export function writeDraft(name: string, value: unknown, shelf?: Shelf): void {
  remember(`draft.${name}`, value === "" ? undefined : value, shelf);
  tell(name);
}

export const sentDraft = (name: string): SentDraft => ({ name, value: read(name) });

/** Once the table has it. Whatever was typed while it was on its way stays. */
export function spendDraft({ name, value }: SentDraft): void {
  const now = read(name);
  if (typeof now === "string" && typeof value === "string") {
    if (now.startsWith(value)) writeDraft(name, now.slice(value.length));
  } else if (JSON.stringify(now) === JSON.stringify(value)) {
    writeDraft(name, undefined);
  }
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
  return [read<T>(name, shelf), (value: T | undefined) => writeDraft(name, value, shelf)] as const;
}
