/** The pieces that boards lay on the table: piles, tokens, tracks, name plates and headings. */

import "./pieces.css";
import type { ComponentChildren } from "preact";
import type { Zone } from "../api/types";
import { times } from "./art/geometry";
import { Card } from "./Card";
import { Tappable } from "./controls";
import { Icon, type IconName } from "./Icon";
import { classes, count } from "./words";

/** Draws somebody else's hand of `n` cards, face down. */
export function Backs({ n }: { n: number }) {
  const shown = Math.min(n, 9);
  return (
    <span class="backs" role="img" aria-label={`${count(n, "card")}, face down`}>
      {times(shown, (index) => (
        <span key={index} style={{ "--i": index - (shown - 1) / 2 }}>
          <Card card={null} decorative />
        </span>
      ))}
    </span>
  );
}

/** Draws cards that belong together, overlapping. */
export function Stack({ cards, plain }: { cards: string[]; plain?: boolean }) {
  return (
    <span class={cards.length > 1 ? "pair" : "single"}>
      {cards.map((card) => (
        <Card key={card} card={card} plain={plain} />
      ))}
    </span>
  );
}

/** Draws the deck and the discards, as one button that opens them. */
export function Piles({ zones, onOpen }: { zones: Record<string, Zone>; onOpen: () => void }) {
  const { deck, discard } = zones;
  const top = discard?.cards?.at(-1);
  return (
    <button type="button" class="piles" onClick={onOpen}>
      <span class="pile" data-zone="deck">
        {deck?.count ? <Card card={null} class="deck" decorative /> : <span class="space" />}
        <span>
          Deck <b>{deck?.count}</b>
        </span>
      </span>{" "}
      <span class="pile" data-zone="discard">
        {top ? (
          <Card key={top} card={top} plain class="askew" decorative />
        ) : (
          <span class="space" />
        )}
        <span>
          Discard <b>{discard?.count}</b>
        </span>
      </span>
    </button>
  );
}

/** Draws `n` braids, up to six, or a placeholder for none. */
export function Braids({ n }: { n: number }) {
  return (
    <span class={classes("braids", n === 0 && "none")}>
      {times(Math.max(1, Math.min(n, 6)), (index) => (
        <Icon key={index} name="braid" />
      ))}
    </span>
  );
}

export interface TrackProps {
  kind: "scrape" | "injury" | "twist";
  label: string;
  on: number;
  of: number;
  /** How many of the marks are permanent. */
  locked?: number;
  /** The most boxes that there is room for. */
  most?: number;
}

/** Draws `of` boxes with `on` of them marked, or only the numbers if there are too many. */
export function Track({ kind, label, on, of, locked = 0, most = 6 }: TrackProps) {
  const boxes = Math.max(on, of);
  const said = `${label}: ${on} of ${of}${locked ? `, ${locked} permanent` : ""}`;
  return (
    <span class={`track ${kind}`} role="img" aria-label={said}>
      {boxes > most ? (
        <>
          <i class={on ? "on" : undefined}>
            <Icon name={kind} />
          </i>
          <b>
            {on}/{of}
          </b>
        </>
      ) : (
        times(boxes, (index) => (
          <i key={index} class={index < on ? "on" : undefined}>
            <Icon name={index < locked ? "lock" : kind} />
          </i>
        ))
      )}
    </span>
  );
}

export function Injury({ text }: { text: string }) {
  return (
    <span class="hurt">
      <Icon name="injury" />
      <span class="two-lines">{text}</span>
    </span>
  );
}

interface PlateProps {
  crest: IconName;
  name: string;
  note: ComponentChildren;
  waiting?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

/** Draws a seat's name plate. `waiting` marks it as the seat that must move. */
export function Plate({ crest, name, note, waiting, onClick, children }: PlateProps) {
  return (
    <Tappable class={classes("plate", waiting && "waited")} onClick={onClick}>
      <Icon name={crest} class="crest" />
      <span class="grow">
        <b class="clip">{name}</b>
        <small class="clip">{note}</small>
      </span>
      {waiting && <Waited />}
      {children}
    </Tappable>
  );
}

/** The tag on a seat that the table is waiting for. */
export const Waited = () => <span class="tag lit their-move">Their move</span>;

/** Draws a heading as a banner between two stars. */
export function Ribbon({ children }: { children: ComponentChildren }) {
  return (
    <div class="ribbon-shadow">
      <h2 class="ribbon display">
        <Icon name="star" />
        <span>{children}</span>
        <Icon name="star" />
      </h2>
    </div>
  );
}

/** Shows what is going on: a small caption, above the players' own words. */
export function Heading({ cap, text }: { cap: ComponentChildren; text?: string | null }) {
  return (
    <div class="heading">
      <h2 class="cap">{cap}</h2>
      {text && (
        <p dir="auto" class={classes("scene-words", text.length > 60 && "long")}>
          {text}
        </p>
      )}
    </div>
  );
}
