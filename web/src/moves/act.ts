/** Words the button that sends a move, by filling the server's templates with the choices made. */

import type { Slot, View } from "../api/types";
import { aRank, theRank } from "../parts/cards";
import { mentioned } from "../table/context";
import { choicesOf, type Draft } from "../table/draft";

const GAP = /\{(\w+)\}/g;

/** Returns the button's label: the first template that fits, or else the preview's or offer's. */
export function actOf(view: View, { offer, slots, args, preview }: Draft): string {
  const filling = (name = "") => {
    const slot = slots.find((each) => each.name === name);
    return (slot && args[name] !== undefined && wordsFor(view, slot, args[name])) || "";
  };
  const act = offer.acts.find(
    ({ words, when = {} }) =>
      Object.entries(when).every(([name, value]) => args[name] === value) &&
      [...words.matchAll(GAP)].every(([, name]) => filling(name)),
  );
  if (act) return act.words.replace(GAP, (_, name) => filling(name));
  if (!preview) return offer.label;
  return preview.allowed ? preview.label : preview.sum.verdict;
}

/** Returns a slot's value as words for the button. A list is given as its length. */
function wordsFor(view: View, slot: Slot, value: unknown): string {
  if (Array.isArray(value)) return value.length ? String(value.length) : "";
  if (slot.kind !== "pick") return String(value);
  const chosen = value as string;
  // The suit is plain from the lifted card, and a phone's button is narrow.
  if (slot.of === "card") return theRank(chosen);
  if (slot.of === "rank") return aRank(chosen);
  if (slot.of === "seat") return mentioned(view, chosen);
  return choicesOf(slot, {}).find((choice) => choice.value === chosen)?.label ?? chosen;
}
