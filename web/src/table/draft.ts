/**
 * Fits a player's taps to an offer's slots. It knows no rule: the offer says what is allowed.
 * Python's `kernel/moves/draft.py` does the same, and both pass `tests/games/draft_cases.json`.
 */

import type { Args, Choice, Offer, Preview, Slot } from "../api/types";

interface Filled {
  /** The slots that apply, given the choices so far. */
  slots: Slot[];
  /** The arguments that would be sent. */
  args: Args;
}

/** An offer with the player's choices so far. */
export interface Draft extends Filled {
  offer: Offer;
  preview?: Preview;
  /** The slots that must still be filled. */
  missing: Slot[];
  /** Why the move cannot be sent yet, or null if it can. */
  obstacle: string | null;
}

/** Returns whether `args` meet the conditions under which a slot or a choice is offered. */
export function applies({ given }: Slot | Choice, args: Args): boolean {
  return Object.entries(given).every(([name, values]) => values.includes(args[name] as string));
}

/** Returns the slot's choices that apply given `args`, including disabled ones. */
export function choicesOf(slot: Slot, args: Args): Choice[] {
  return "choices" in slot ? slot.choices.filter((choice) => applies(choice, args)) : [];
}

/** Returns whether a move is sent with no second tap, once nothing is left to choose. */
export const isLight = ({ gravity, warning }: Offer) => gravity === "light" && !warning;

/** Returns the values that may be chosen for a slot, given `args`. */
export function openValues(slot: Slot, args: Args = {}): string[] {
  return choicesOf(slot, args).flatMap((choice) => (choice.reason ? [] : choice.value));
}

/** Returns what was chosen if it is still allowed, or else the slot's starting value. */
function valueFor(slot: Slot, chosen: unknown, args: Args, worth?: number | null): unknown {
  const open = openValues(slot, args);
  switch (slot.kind) {
    case "pick":
      if (open.includes(chosen as string)) return chosen;
      if (slot.default) return slot.default;
      return slot.required && open.length === 1 ? open[0] : undefined;
    case "picks": {
      const kept = ((chosen ?? []) as string[]).filter(
        (value, at, all) => countOf(value, all.slice(0, at)) < countOf(value, open) * slot.copies,
      );
      // An empty list would be refused as too few, so an optional one is left out.
      return !kept.length && slot.least && !slot.required ? undefined : kept;
    }
    case "number":
      // A stepper always shows some number, so that number has to be what would be sent.
      return (
        (typeof chosen === "number" ? chosen : undefined) ??
        slot.default ??
        (slot.required && !slot.presets.length ? (worth ?? slot.low) : undefined)
      );
    case "flag":
      return chosen ?? slot.default;
    case "answers":
      return isEmpty(chosen) ? slot.questions.map(() => false) : chosen;
    case "names":
      return chosen ?? open;
    default:
      return isEmpty(chosen) ? undefined : chosen;
  }
}

const countOf = (value: string, values: string[]) => values.filter((it) => it === value).length;

/** Returns whether a text, list or object is missing or empty. */
const isEmpty = (value: unknown) => !Object.keys(value ?? {}).length;

/** Returns the total `worth` of the choices that have these values. */
function worthOf(slot: Slot, args: Args, values: unknown): number {
  const chosen = choicesOf(slot, args).filter(({ value }) => [values].flat().includes(value));
  return chosen.reduce((sum, choice) => sum + (choice.worth ?? 0), 0);
}

/** Returns whether a preview matches the choices so far. */
function fits(preview: Preview, { slots, args }: Filled): boolean {
  return slots.every((slot) => {
    const [theirs, mine] = [preview.args[slot.name], args[slot.name]];
    if (slot.kind === "words") return true;
    // One preview stands for every set of choices that is worth the same.
    if (slot.kind === "picks") return worthOf(slot, args, theirs) === worthOf(slot, args, mine);
    if (slot.kind === "pick" && !slot.required) return (theirs ?? undefined) === mine;
    return mine === undefined || theirs === mine;
  });
}

/** Returns whether a slot needs nothing more. A choice of "none" is null in `chosen`. */
function isFilled(slot: Slot, args: Args, chosen: Args): boolean {
  const value = args[slot.name];
  if (slot.kind === "pick" && slot.unless && applies(slot.unless, args))
    return value !== undefined || chosen[slot.name] === null || !openValues(slot, args).length;
  if (!Array.isArray(value)) return !slot.required || value !== undefined;
  if (slot.kind === "picks") return value.length >= Math.max(slot.least, slot.is_awaited ? 1 : 0);
  return !slot.required || value.length > 0;
}

/** Returns the arguments that were typed and not tapped: those of `words` and `names` slots. */
export function typedIn(offer: Offer | undefined, chosen: Args = {}): Args {
  const typed = (offer?.slots ?? []).filter(({ kind }) => kind === "words" || kind === "names");
  const names = typed.map(({ name }) => name).filter((name) => chosen[name]);
  return Object.fromEntries(names.map((name) => [name, chosen[name]]));
}

/** Returns `names` with a typed name added. A repeat is numbered: a second Bandit is "Bandit 2". */
export function withName(names: string[], typed: string, taken: string[] = []): string[] {
  const used = new Set([...names, ...taken].map((name) => name.toLowerCase()));
  let name = typed.trim();
  for (let n = 2; used.has(name.toLowerCase()); n++) name = `${typed.trim()} ${n}`;
  return name ? [...names, name] : names;
}

/** Returns the slots that apply, and a value for each: the chosen one or its starting value. */
function fill(offer: Offer, chosen: Args): Filled {
  const slots: Slot[] = [];
  const args: Args = {};
  for (const slot of offer.slots) {
    if (!applies(slot, args)) continue;
    // A number starts from what the choice before it is worth: a counter's present value.
    const before = slots.at(-1);
    const worth =
      before && choicesOf(before, args).find(({ value }) => value === args[before.name])?.worth;
    slots.push(slot);
    args[slot.name] = valueFor(slot, chosen[slot.name], args, worth);
  }
  return { slots, args };
}

/** Fits choices to an offer. Defaults and the first matching preview supply what was not chosen. */
export function draftOf(offer: Offer, chosen: Args): Draft {
  const own = fill(offer, chosen);
  const preview = offer.previews.find((each) => fits(each, own));
  const unmade = Object.keys(own.args).filter((name) => own.args[name] === undefined);
  const suggested = Object.fromEntries(unmade.map((name) => [name, preview?.args[name] ?? null]));
  // Fill again, since a choice that the preview makes may bring in more slots.
  const { slots, args } = preview ? fill(offer, { ...chosen, ...suggested }) : own;
  const missing = slots.filter((slot) => !isFilled(slot, args, chosen));
  const short = preview && !preview.allowed ? `That is ${preview.sum.verdict}.` : null;
  const obstacle = offer.reason ?? missing[0]?.label ?? short;
  return { offer, slots, args, preview, missing, obstacle };
}
