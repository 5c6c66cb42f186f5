import "./lore.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EVERY_TAP, useAttempt } from "../api/hooks";
import type { LoreEntry } from "../api/types";
import { Alarm, Line, Tool } from "../parts/controls";
import { isCalled } from "../parts/folding";
import { count, listed } from "../parts/words";
import { KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { type CardRef, isEditable, mentioned, useAllLore, useTable } from "../table/context";
import { CardActs } from "./CardActs";
import { ClockFace } from "./ClockFace";

/** The page for one index card, found by id or name. If several share the name, it lists them. */
export function CardPage({ id, name = "" }: CardRef) {
  const { lore, read } = useTable();
  const all = useAllLore();
  const byId = lore.cards[id ?? ""];
  const cards = byId ? [byId] : (all?.filter((card) => isCalled(card, name)) ?? []);
  const [card] = cards;
  if (card && cards.length === 1) {
    return (
      <Page title={card.kind === "fact" ? "A fact" : card.name}>
        <Sides card={card} />
        <CardActs card={card} />
      </Page>
    );
  }
  return (
    <Page title={name || "A card"}>
      {cards.map(({ id, kind, text, folder }) => (
        <Line key={id} icon={KINDS[kind][0]} note={firstWords(text)} onClick={() => read({ id })}>
          {KINDS[kind][1]}
          {folder && ` in ${folder}`}
        </Line>
      ))}
      {!card && <p role="status">{all ? "That card is no longer here." : "One moment…"}</p>}
    </Page>
  );
}

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  const { stopReading } = useTable();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section class="leaves card-page" aria-label="An index card">
      <header class="row">
        <Tool icon="back" label="Put the card back" onClick={stopReading} />
        <h2 ref={heading} tabIndex={-1} class="two-lines">
          {title}
        </h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="leaf stack" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

/** Shows a card's front, and its back if this seat may read that. */
function Sides({ card }: { card: LoreEntry }) {
  const { view, line, show } = useTable();
  const { attempt, error } = useAttempt();
  const { id, kind, name, text, secret, picture, size, filled, hidden, yours } = card;
  const tick = (by: number) =>
    attempt(() => line.send("tick", { lore: id, by }, { repeatable: true }), EVERY_TAP);
  const whom = (seats: string[] | null) =>
    seats ? listed(["you", ...seats.map((seat) => mentioned(view, seat))]) : "everybody";
  return (
    <>
      <article class="card-face stack">
        <p class="cap">
          {KINDS[kind][1]}
          {card.closed && " · closed"}
          {hidden &&
            ` · ${yours ? `seen only by ${whom(card.shown_to)}` : "shown to you in secret"}`}
        </p>
        {picture && (
          <button type="button" class="plate-of" onClick={() => show({ is: "viewer", id })}>
            <Picture picture={picture} alt={card.alt || name} />
            <small>{card.pins.length ? "Open the map" : "Look closer"}</small>
          </button>
        )}
        {size && (
          <ClockFace
            size={size}
            filled={filled ?? 0}
            onTick={isEditable(card, view) ? tick : undefined}
          />
        )}
        <Alarm>{error}</Alarm>
        {card.hunts && <small class="soft centred">Each joker fills a segment.</small>}
        {text && (
          <div class="words">
            <Rich text={text} of={card} plain={kind === "fact"} />
          </div>
        )}
      </article>
      {(secret || card.hits || card.aliases.length > 0) && (
        <article class="card-back stack">
          <p class="cap">The back{yours && ` · seen by ${whom(card.back_shown_to)}`}</p>
          <div class="words">
            <Rich text={secret ?? ""} of={card} />
          </div>
          {card.hits && <p>In a fight: {count(card.hits, "hit")} left.</p>}
          {card.aliases.length > 0 && <small>Also called {listed(card.aliases)}.</small>}
        </article>
      )}
    </>
  );
}
