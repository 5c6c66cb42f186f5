/** Fits a player's taps to an offer's slots. It knows no rule: the offer says what is allowed. */

import type { Args, Choice, Offer, Preview, Slot } from "../api/types";

export interface Draft {
  offer: Offer;
  /** The slots that apply, given the choices so far. */
  slots: Slot[];
  args: Args;
  preview?: Preview;
  /** What stands between this and sending it. */
  obstacle: string | null;
}

export function applies({ given }: Slot | Choice, args: Args): boolean {
  return Object.entries(given).every(([name, values]) => values.includes(args[name] as string));
}

export function choicesOf(slot: Slot, args: Args): Choice[] {
  return "choices" in slot ? slot.choices.filter((choice) => applies(choice, args)) : [];
}

export function openValues(slot: Slot, args: Args = {}): string[] {
  return choicesOf(slot, args).flatMap((choice) => (choice.reason ? [] : choice.value));
}

/** Choices that have stopped being open are dropped, and the rest survive others' moves. */
function settled(slot: Slot, chosen: unknown, args: Args, worth?: number | null): unknown {
  const open = openValues(slot, args);
  switch (slot.kind) {
    case "pick":
      if (open.includes(chosen as string)) return chosen;
      if (slot.default) return slot.default;
      // Null is a choice of none. Where that must be meant, not choosing gives the first.
      if (slot.unless && applies(slot.unless, args) && chosen !== null) return open[0];
      return slot.required && open.length === 1 ? open[0] : undefined;
    case "picks":
      return ((chosen ?? []) as string[]).filter((value) => open.includes(value));
    case "number":
      // A stepper always shows some number, so that number has to be what would be sent.
      return (
        chosen ??
        slot.default ??
        (slot.required && !slot.presets.length ? (worth ?? slot.low) : undefined)
      );
    case "flag":
      return chosen ?? slot.default ?? undefined;
    case "answers":
      return chosen ?? slot.questions.map(() => false);
    case "names":
      return chosen ?? open;
    default:
      return chosen === "" ? undefined : chosen;
  }
}

function worthOf(slot: Slot, values: unknown): number {
  const chosen = choicesOf(slot, {}).filter(({ value }) => (values as string[]).includes(value));
  return chosen.reduce((sum, choice) => sum + (choice.worth ?? 0), 0);
}

function fits(preview: Preview, slots: Slot[], args: Args): boolean {
  return slots.every((slot) => {
    const [theirs, mine] = [preview.args[slot.name], args[slot.name]];
    if (slot.kind === "words") return true;
    // One preview stands for every set of choices that is worth the same.
    if (slot.kind === "picks") return worthOf(slot, theirs) === worthOf(slot, mine);
    if (slot.kind === "pick" && !slot.required) return (theirs ?? undefined) === mine;
    return mine === undefined || theirs === mine;
  });
}

function isFilled(slot: Slot, value: unknown): boolean {
  if (slot.kind === "picks") return (value as string[]).length >= slot.least;
  return !slot.required || value !== undefined;
}

/** The part of some choices that was typed, not tapped. */
export function typedIn(offer: Offer | undefined, chosen: Args = {}): Args {
  const typed = (offer?.slots ?? []).filter(({ kind }) => kind === "words" || kind === "names");
  const names = typed.map(({ name }) => name).filter((name) => chosen[name]);
  return Object.fromEntries(names.map((name) => [name, chosen[name]]));
}

/** A second Bandit is "Bandit 2", so that the table can tell them apart. */
export function withName(names: string[], typed: string, taken: string[] = []): string[] {
  const used = new Set([...names, ...taken].map((name) => name.toLowerCase()));
  let name = typed.trim();
  for (let n = 2; used.has(name.toLowerCase()); n++) name = `${typed.trim()} ${n}`;
  return name ? [...names, name] : names;
}

export function draftOf(offer: Offer, chosen: Args): Draft {
  const slots: Slot[] = [];
  const args: Args = {};
  for (const slot of offer.slots) {
    if (!applies(slot, args)) continue;
    // A number starts from what the choice before it is worth: a counter's present value.
    const before = slots.at(-1);
    const worth =
      before && choicesOf(before, args).find(({ value }) => value === args[before.name])?.worth;
    slots.push(slot);
    args[slot.name] = settled(slot, chosen[slot.name], args, worth);
  }
  const preview = offer.previews.find((each) => fits(each, slots, args));
  for (const { name } of slots) args[name] ??= preview?.args[name] ?? undefined;
  const missing = slots.find((slot) => !isFilled(slot, args[slot.name]));
  const short = preview && !preview.allowed ? `That is ${preview.sum.verdict}.` : null;
  return { offer, slots, args, preview, obstacle: offer.reason ?? missing?.label ?? short };
}
