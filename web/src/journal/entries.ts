/** Reads what a run of journal entries says of one another: which are undone, and which marked. */

import type { Entry } from "../api/types";

/** The kinds of detail that follow from others by themselves. */
export const ROUTINE = ["shuffle", "draw", "pair", "go_on"];

/** Returns whether an entry is read as part of the story. A mark is shown on the entry it marks. */
export const isToldOf = ({ weight, kind, data }: Entry) =>
  weight !== "detail" && !(kind === "remember" && data.seq);

/** Returns whether an entry is a whisper or a reveal that only some seats were told. */
export const isPrivate = ({ kind, data }: Entry) =>
  ["whisper", "revealed"].includes(kind) && "to" in data;

/** Returns the `seq` of each entry that somebody has marked to be remembered. */
export function markedIn(entries: Entry[]): Set<number> {
  const marked = new Set<number>();
  for (const { seq, kind, data } of entries) {
    if (kind === "remember") marked.add(Number(data.seq ?? seq));
    if (kind === "forget") marked.delete(Number(data.seq));
  }
  return marked;
}

/** Returns the `seq` of each entry that was undone, and of each spark that was waved away. */
export function struckIn(entries: Entry[]): Set<number> {
  const waved = new Set(entries.flatMap(({ kind, data }) => (kind === "waved" ? data.spark : [])));
  return new Set(
    entries.flatMap(({ seq, kind, data }) =>
      kind === "spark" && waved.has(data.spark)
        ? seq
        : ((data.struck as number[] | undefined) ?? []),
    ),
  );
}

/** Returns the entries that have not been struck. */
export function standing(entries: Entry[]): Entry[] {
  const struck = struckIn(entries);
  return entries.filter(({ seq }) => !struck.has(seq));
}
