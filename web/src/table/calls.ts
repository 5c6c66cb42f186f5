/** Reads the inline code by which an index card calls for a move, such as `check 6`. */

import type { View } from "../api/types";

/** A move that a card calls for, and the value that it gives to one of that move's slots. */
export interface Call {
  verb: string;
  slot: string;
  value: string | number;
}

const PATTERN = /^(.+) \{(\w+)\}$/;
const WRITTEN = /^(.+) (\w+)$/;

/** Returns the move that a piece of code calls for, if this seat has such a move. */
export function callOf(code: string, { verbs }: Pick<View, "verbs">): Call | undefined {
  const [, words, value = ""] = WRITTEN.exec(code.trim().toLowerCase().replace(/\s+/g, " ")) ?? [];
  for (const [verb, { written }] of Object.entries(verbs)) {
    const [, itsWords, slot] = PATTERN.exec(written) ?? [];
    if (slot && itsWords === words) return { verb, slot, value: Number(value) || value };
  }
  return undefined;
}

/** Returns whether a text speaks of a check or a draw, and yet has no code to make a button of. */
export function lacksButtons(text: string): boolean {
  return /\b(check|draw|blind pay)\b/i.test(text) && !text.includes("`");
}

/** Returns whether a scene's back says that nothing follows it. */
export const isTheEnd = (back: string) => /Next\W+The end/i.test(back);

/** Returns the words of the choice that a line offers before its call, if it is such a line. */
export function choiceIn(line: string, code: string): string | undefined {
  const [before = ""] = line.split(code);
  return /^\s*Choice:\s*(\S.*?)\s*$/i.exec(before)?.[1];
}

/** Returns the name of the slot that a card can fill for this verb, if there is one. */
export function writtenSlot(verb: string, { verbs }: Pick<View, "verbs">): string | undefined {
  return PATTERN.exec(verbs[verb]?.written ?? "")?.[2];
}

/** Returns the clauses of a text that call for a move which would fill one of these slots. */
export function clausesFor(text: string, slots: string[], view: Pick<View, "verbs">): string[] {
  const calls = (clause: string) =>
    [...clause.matchAll(/`([^`]+)`/g)].some(([, code = ""]) =>
      slots.includes(callOf(code, view)?.slot ?? ""),
    );
  return text.split(/(?<=[.!?;])\s+|\n/).filter(calls);
}
