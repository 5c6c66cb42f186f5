/** Finds what is new in the journal for one seat. */

import type { Entry, View } from "../api/types";
import { seatOf } from "../table/context";

/**
 * Returns the last thing that others have said since this seat acted. If a practice partner spoke,
 * it returns up to two of the partner's lines instead, oldest first, with `lesson` true.
 */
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

/** Returns this seat's latest entry. A new device assumes that the seat has read up to there. */
export const lastOwn = (view: View, entries: Entry[]) =>
  entries.findLast(({ seat }) => seat === view.seat);
