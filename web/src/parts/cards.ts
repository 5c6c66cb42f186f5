/** Reads and names playing cards, whose codes are "2c" … "10h", "Js", "Qd", "Kc", "As" and "Jk". */

export const JOKER = "Jk";
export const JOKERS_IN_A_DECK = 2;
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

const SUITS = ["spades", "hearts", "diamonds", "clubs"] as const;
export type Suit = (typeof SUITS)[number];

const RANK_NAMES: Record<string, string> = {
  2: "Two",
  3: "Three",
  4: "Four",
  5: "Five",
  6: "Six",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  10: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
  A: "Ace",
};

/** Returns "2" … "10", "J", "Q", "K" or "A". A joker's rank is JOKER, so it is never a jack's. */
export function rankOf(card: string): string {
  return card === JOKER ? JOKER : card.slice(0, -1);
}

/** Returns a card's suit, or null for a joker. */
export function suitOf(card: string): Suit | null {
  return SUITS.find((suit) => suit[0] === card.at(-1)) ?? null;
}

export function cardName(card: string): string {
  const suit = suitOf(card);
  return suit ? `${RANK_NAMES[rankOf(card)]} of ${suit}` : "Joker";
}

/** Returns a rank with its article: "a 7", "an 8", "a queen". */
export function aRank(rank: string): string {
  const word = Number(rank) ? rank : RANK_NAMES[rank]?.toLowerCase();
  return `${rank === "8" || rank === "A" ? "an" : "a"} ${word}`;
}

/** Returns a card's name for the middle of a sentence: "the seven of clubs". */
export const theCard = (card: string) => `the ${cardName(card).toLowerCase()}`;

/** Returns a card's name without its suit: "the seven". */
export const theRank = (card: string) => `the ${RANK_NAMES[rankOf(card)] ?? "Joker"}`.toLowerCase();
