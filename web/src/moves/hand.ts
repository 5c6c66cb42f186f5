/** Which slots are filled by tapping the cards in one's own hand. */

import type { Args, Offer, Slot } from "../api/types";
import { JOKER, RANKS, rankOf } from "../parts/cards";
import { openValues } from "../table/draft";

/** Twins look alike, so each card in hand gets a key of its own. */
export interface Held {
  key: string;
  card: string;
}

export function sortedHand(cards: string[]): Held[] {
  const place = (card: string) => [...RANKS, JOKER].indexOf(rankOf(card));
  return [...cards]
    .sort((a, b) => place(a) - place(b) || a.localeCompare(b))
    .map((card, index, all) => ({ card, key: `${card}/${index - all.indexOf(card)}` }));
}

export function handSlots(offer: Offer, hand: string[]): Slot[] {
  return offer.slots.filter(
    (slot) =>
      "of" in slot && slot.of === "card" && slot.choices.every(({ value }) => hand.includes(value)),
  );
}

/** The arguments that these cards make for an offer, or null if it cannot take them all. */
export function placed(offer: Offer, hand: string[], cards: string[]): Args | null {
  const args: Args = {};
  let spare = cards;
  for (const slot of handSlots(offer, hand)) {
    const room = slot.kind === "picks" ? slot.most : 1;
    const taken = spare.filter((card) => openValues(slot).includes(card)).slice(0, room);
    args[slot.name] = slot.kind === "picks" ? taken : taken[0];
    spare = taken.reduce((rest, card) => without(rest, card), spare);
  }
  return spare.length ? null : args;
}

export function without<T>(items: T[], one: T): T[] {
  const at = items.indexOf(one);
  return items.filter((_, index) => index !== at);
}
