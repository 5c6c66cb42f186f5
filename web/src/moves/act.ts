/** The words on the button that sends a move. The server gives them, with gaps for the choices. */

import type { Slot, View } from "../api/types";
import { aRank, theRank } from "../parts/cards";
import { mentioned } from "../table/context";
import { choicesOf, type Draft } from "../table/draft";

const GAP = /\{(\w+)\}/g;

export function actOf(view: View, { offer, slots, args, preview }: Draft): string {
  const filling = (name = "") => {
    const slot = slots.find((each) => each.name === name);
    return (slot && args[name] !== undefined && spoken(view, slot, args[name])) || "";
  };
  const act = offer.acts.find(
    ({ words, when = {} }) =>
      Object.entries(when).every(([name, value]) => args[name] === value) &&
      [...words.matchAll(GAP)].every(([, name]) => filling(name)),
  );
  if (act) return act.words.replace(GAP, (_, name) => filling(name));
  return preview ? (preview.allowed ? preview.label : preview.sum.verdict) : offer.label;
}

function spoken(view: View, slot: Slot, value: unknown): string {
  if (Array.isArray(value)) return value.length ? String(value.length) : "";
  if (slot.kind !== "pick") return String(value);
  const chosen = value as string;
  // The suit is plain from the lifted card, and a phone's button is narrow.
  if (slot.of === "card") return theRank(chosen);
  if (slot.of === "rank") return aRank(chosen);
  if (slot.of === "seat") return mentioned(view, chosen);
  return choicesOf(slot, {}).find((choice) => choice.value === chosen)?.label ?? chosen;
}
