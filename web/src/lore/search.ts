import type { LoreEntry } from "../api/types";

/** Returns text in lower case and without accents. */
const normalized = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const textCache = new WeakMap<LoreEntry, string>();

/** Returns all of a card's searchable text, normalized and cached. */
function textOf(card: LoreEntry): string {
  const text =
    textCache.get(card) ?? normalized(`${card.name} ${card.text} ${card.secret ?? ""} ${card.alt}`);
  textCache.set(card, text);
  return text;
}

/**
 * Returns the cards that contain all the words, ignoring order, case and accents. Matches by name
 * come first; within each group, open cards come before closed ones, and then the newest.
 */
export function searchCards(cards: LoreEntry[], words: string): LoreEntry[] {
  const wanted = normalized(words).split(/\s+/).filter(Boolean);
  const has = (text: string) => wanted.every((word) => text.includes(word));
  const all = cards.filter((card) => !wanted.length || has(textOf(card))).reverse();
  function rank(card: LoreEntry): number {
    if (!wanted.length || has(normalized(card.name))) return card.closed ? 1 : 0;
    return card.closed ? 3 : 2;
  }
  const ranks = new Map(all.map((card) => [card, rank(card)]));
  return all.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
