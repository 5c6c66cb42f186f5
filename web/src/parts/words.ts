/** Small helpers that format text. */

/** Returns a number with its noun: "1 card", "2 cards". */
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

/** Returns text with its first letter capitalised. */
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins items as English: "a, b and c". */
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** Returns whether the name at index `at` repeats an earlier one, ignoring letter case. */
export function isRepeat(names: string[], at: number): boolean {
  const folded = names.map((name) => name.trim().toLowerCase());
  return Boolean(folded[at]) && folded.indexOf(folded[at] as string) < at;
}

/** Joins CSS class names, skipping any that are falsy. */
export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");

// Made once, since making one takes far longer than using it.
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function localTime(at: string): string {
  return TIME.format(new Date(at));
}
