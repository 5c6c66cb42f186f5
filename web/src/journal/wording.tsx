/** Turns an entry's sentence into markup for the page, or into text for screen readers. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../api/types";
import { isolated } from "../parts/bidi";
import { cardName } from "../parts/cards";
import { Quiet } from "../parts/controls";
import { InlineCard } from "../parts/InlineCard";
import { firstWords } from "../rich/firstWords";
import { Rich } from "../rich/Rich";

const A_CARD = { links: {} };
const SHOWN_OF_A_CARD = 350;
const CARD = /((?:10|[2-9JQKA])[♣♦♥♠])/;
const SUITS: Record<string, string> = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/** Returns the words that a person wrote for a move, if the entry's text ends with them. */
function proseOf({ text, data }: Entry): string | undefined {
  const own = data.text;
  if (typeof own !== "string" || !own) return undefined;
  return [own, `${own}.`].find((ending) => text.endsWith(ending));
}

/** Splits an entry around the cards that it is about. Anything else that looks like one is text. */
function pieces({ text, data }: Entry): { text: string; card?: string }[] {
  const cards = Array.isArray(data.cards) ? data.cards : [];
  return text.split(CARD).map((text) => {
    const card = text.slice(0, -1) + SUITS[text.slice(-1)];
    return cards.includes(card) ? { text, card } : { text };
  });
}

/** Draws an entry's sentence, with its cards, and a person's words set apart. `rich` adds links. */
export function Worded({ entry, rich }: { entry: Entry; rich?: boolean }) {
  const { text } = entry;
  const prose = proseOf(entry);
  const words = (text: string) =>
    rich ? isolated(text, (piece) => <Rich text={piece} plain />) : text;
  if (!prose) return <span>{drawn(entry, words)}</span>;
  return (
    <span>
      {drawn({ ...entry, text: text.slice(0, -prose.length) }, words)}
      <Prose
        entry={entry}
        text={prose.includes("\n") ? String(entry.data.text) : prose}
        rich={rich}
      />
    </span>
  );
}

/** Draws a person's words. Of a long card it draws the start, until the rest is asked for. */
function Prose({ entry, text, rich }: { entry: Entry; text: string; rich?: boolean }) {
  const [isWhole, setWhole] = useState(false);
  const of = entry.data.lore ? A_CARD : undefined;
  // A line on the felt has no room for headings and tables.
  if (of && !rich && text.includes("\n")) return <i class="prose">{firstWords(text)}…</i>;
  const isCut = of && !isWhole && entry.kind !== "previously" && text.length > 2 * SHOWN_OF_A_CARD;
  const start = `${text.slice(0, SHOWN_OF_A_CARD).replace(/[\s.,;:]+\S*$/, "")}…`;
  return (
    <i class="prose">
      <Rich text={isCut ? start : text} seq={entry.seq} of={of} unlinked={!rich} />
      {isCut && rich && <Quiet onClick={() => setWhole(true)}>Read on</Quiet>}
    </i>
  );
}

const drawn = (entry: Entry, words: (text: string) => ComponentChildren) =>
  pieces(entry).map(({ text, card }, at) =>
    card ? <InlineCard key={at} card={card} /> : words(text),
  );

/** Returns an entry's sentence with its cards named in words, for screen readers. */
export function spoken(entry: Entry): string {
  return pieces(entry)
    .map(({ text, card }) => (card ? cardName(card) : text))
    .join("");
}
