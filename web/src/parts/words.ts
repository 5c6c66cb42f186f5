export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

export const opening = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** Whether the name at this place has come before, in any letter case. */
export function isRepeat(names: string[], at: number): boolean {
  const folded = names.map((name) => name.trim().toLowerCase());
  return Boolean(folded[at]) && folded.indexOf(folded[at] as string) < at;
}

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");

// Made once, since making one takes far longer than using it.
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function localTime(at: string): string {
  return TIME.format(new Date(at));
}
