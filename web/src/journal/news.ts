import type { Entry, View } from "../api/types";
import { seatOf } from "../table/context";

/** What others have said since this seat last did anything, oldest first. */
export function lastHeard(view: View, entries: Entry[]): { said: Entry[]; lesson: boolean } {
  const recent = entries.slice(-24);
  const since = recent.slice(recent.findLastIndex(({ seat }) => seat === view.seat) + 1);
  const said = since.filter(({ kind }) => kind === "say");
  // What a practice partner says is a lesson or a scene, so it is shown in full.
  const lessons = said.filter(({ seat }) => seatOf(view, seat)?.partner === "practice");
  return lessons.length
    ? { said: lessons.slice(-2), lesson: true }
    : { said: said.slice(-1), lesson: false };
}

/** Where a seat is taken to have read up to, on a device that has not been in it before. */
export const lastOwn = (view: View, entries: Entry[]) =>
  entries.findLast(({ seat }) => seat === view.seat);
