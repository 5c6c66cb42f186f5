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

/** Returns the `seq` of each spark that was waved away, and of all that a waved scene read out. */
export function wavedIn(entries: Entry[]): Set<number> {
  const waved = new Set<number>();
  const sparks = new Map<unknown, number>();
  let readOut: number[] = [];
  for (const { seq, kind, data } of entries) {
    if (kind === "scene") readOut = [];
    const isReadOut = kind === "narration" || data.opens_a_scene || data.in_passing;
    if (kind === "scene" || isReadOut) readOut.push(seq);
    if (kind === "scene_waved") for (const each of readOut) waved.add(each);
    if (kind === "spark") sparks.set(data.spark, seq);
    if (kind === "waved") waved.add(sparks.get(data.spark) ?? 0);
  }
  return waved;
}

/** Returns the `seq` of each entry that was undone. */
export function struckIn(entries: Entry[]): Set<number> {
  return new Set(entries.flatMap(({ data }) => (data.struck as number[] | undefined) ?? []));
}

/** Returns the entries that have been neither undone nor waved away. */
export function standing(entries: Entry[]): Entry[] {
  const [struck, waved] = [struckIn(entries), wavedIn(entries)];
  return entries.filter(({ seq }) => !struck.has(seq) && !waved.has(seq));
}
