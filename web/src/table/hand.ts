/** Sorts a player's hand, and fits tapped cards to a move's slots. */

import type { Args, Offer, Slot } from "../api/types";
import { JOKER, RANKS, rankOf } from "../parts/cards";
import { openValues } from "./draft";

/** A card in the hand, with a key that tells it from an identical twin. */
export interface HandCard {
  key: string;
  card: string;
}

/** Returns the cards in order of rank, jokers last, each with its key. */
export function sortedHand(cards: string[]): HandCard[] {
  const place = (card: string) => [...RANKS, JOKER].indexOf(rankOf(card));
  return [...cards]
    .sort((a, b) => place(a) - place(b) || a.localeCompare(b))
    .map((card, index, all) => ({ card, key: `${card}/${index - all.indexOf(card)}` }));
}

/** Returns the slots that are filled by tapping the hand: those that offer only cards in it. */
export function handSlots(offer: Offer, hand: string[]): Slot[] {
  return offer.slots.filter(
    (slot) =>
      "of" in slot && slot.of === "card" && slot.choices.every(({ value }) => hand.includes(value)),
  );
}

/** Returns the arguments that these cards make for an offer, or null if it cannot take them all. */
export function argsForCards(offer: Offer, hand: string[], cards: string[]): Args | null {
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

/** Returns a copy of a list without the first occurrence of `one`. */
export function without<T>(items: T[], one: T): T[] {
  const at = items.indexOf(one);
  return items.filter((_, index) => index !== at);
}
