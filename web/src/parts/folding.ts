/** Folds text for matching, as the server does. Shared cases hold the two together. */

// Accents, Hebrew's and Arabic's vowel marks, and invisible characters. Other marks make letters.
const IGNORED =
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: each is matched by itself.
  /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670\u00ad\u200b-\u200f\u2060\ufe0f]/g;
const ALIKE: [RegExp, string][] = [
  [/[‘’ʼ′`]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[‐‒–—−]/g, "-"],
  [/\s+/g, " "],
];
const LETTERS: Record<string, string> = {
  ß: "ss",
  ς: "σ",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
};

/** Returns text in lower case, without accents, and with plain quotes, dashes and spaces. */
export function folded(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(IGNORED, "").normalize("NFC");
  const plain = ALIKE.reduce((so, [these, that]) => so.replace(these, that), bare);
  return plain.replace(/[ßςøłđıæœ]/g, (letter) => LETTERS[letter] as string).trim();
}

/** Returns whether a reader would take a name for this card's, or for one of its aliases. */
export const isCalled = (card: { name: string; aliases: string[] }, name: string) =>
  [card.name, ...card.aliases].map(folded).includes(folded(name));
