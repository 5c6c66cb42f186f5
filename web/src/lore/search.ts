import type { LoreEntry } from "../api/types";
import { folded } from "../parts/folding";

const textCache = new WeakMap<LoreEntry, string>();

/** Returns all of a card's searchable text, folded and cached. */
function textOf(card: LoreEntry): string {
  const text =
    textCache.get(card) ??
    folded(
      `${card.name} ${card.aliases} ${card.folder ?? ""} ${card.text} ${card.secret ?? ""} ${card.alt}`,
    );
  textCache.set(card, text);
  return text;
}

/**
 * Returns the cards that contain all the words, ignoring order, case and accents. Matches by name
 * come first. Within each group open cards come before closed ones, the newest that were written at
 * the table come first, and prep follows in its own order.
 */
export function searchCards(cards: LoreEntry[], words: string): LoreEntry[] {
  const wanted = folded(words).split(/\s+/).filter(Boolean);
  const has = (text: string) => wanted.every((word) => text.includes(word));
  const found = cards.filter((card) => !wanted.length || has(textOf(card)));
  const written = found.filter(({ folder }) => folder === null).reverse();
  const all = [...written, ...found.filter(({ folder }) => folder !== null)];
  function rank(card: LoreEntry): number {
    if (!wanted.length || has(folded(`${card.name} ${card.aliases}`))) return card.closed ? 1 : 0;
    return card.closed ? 3 : 2;
  }
  const ranks = new Map(all.map((card) => [card, rank(card)]));
  return all.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
