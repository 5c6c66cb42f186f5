import type { Entry } from "../api/types";
import { cardName } from "../parts/cards";
import { InlineCard } from "../parts/InlineCard";
import { proseOf } from "./voices";

const CARD = /((?:10|[2-9JQKA])[♣♦♥♠])/;
const SUITS: Record<string, string> = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/** Splits an entry around the cards that it is about. Anything else that looks like one is text. */
function pieces({ text, data }: Entry): { text: string; card?: string }[] {
  const cards = Array.isArray(data.cards) ? data.cards : [];
  return text.split(CARD).map((text) => {
    const card = text.slice(0, -1) + SUITS[text.slice(-1)];
    return cards.includes(card) ? { text, card } : { text };
  });
}

/** An entry's sentence, with its cards drawn and a person's own words set apart. */
export function Worded({ entry }: { entry: Entry }) {
  const { text } = entry;
  const prose = proseOf(entry);
  if (!prose) return <span>{drawn(entry)}</span>;
  return (
    <span>
      {drawn({ ...entry, text: text.slice(0, -prose.length) })}
      <i class="prose">{prose}</i>
    </span>
  );
}

const drawn = (entry: Entry) =>
  pieces(entry).map(({ text, card }, at) => (card ? <InlineCard key={at} card={card} /> : text));

export function spoken(entry: Entry): string {
  return pieces(entry)
    .map(({ text, card }) => (card ? cardName(card) : text))
    .join("");
}
