/** The pieces that moments are drawn from. */

import type { ComponentChildren } from "preact";
import type { Entry } from "../api/types";
import { Card } from "../parts/Card";
import { classes } from "../parts/words";
import { Rich } from "../rich/Rich";

const LONG = 44;
const VERY_LONG = 140;

/** Returns a field of an entry's data as text, which is empty if the entry has none. */
export const field = ({ data }: Entry, name: string) => String(data[name] ?? "");

/** Draws a moment's headline. The longer it is, the smaller it is set. */
export function Headline({ text, quoted }: { text: string; quoted?: boolean }) {
  const size = text.length > VERY_LONG ? "very-long" : text.length > LONG && "long";
  return (
    <h2 dir="auto" class={classes("headline", size)}>
      {quoted && "“"}
      <Rich text={text} unlinked />
      {quoted && "”"}
    </h2>
  );
}

/** Draws a person's own words beneath a headline, if there are any. */
export function OwnWords({ text }: { text: string }) {
  return text ? (
    <div dir="auto" class="words">
      <Rich text={text} unlinked />
    </div>
  ) : null;
}

/** Draws a playing card that lies face down until it `isUp`, and then turns over. */
export function Turning({ card, isUp, as }: { card: string; isUp: boolean; as?: string | null }) {
  return <Card key={isUp} card={isUp ? card : null} as={as} class={isUp ? "turned" : undefined} />;
}

/** Draws a sheet of paper, for a moment that is read and not watched. */
export function Page(props: { title: string; since?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
    <article class="page paper" tabIndex={0}>
      <h2 class="display">{props.title}</h2>
      {props.since && <p class="flourish">{props.since}</p>}
      {props.children}
    </article>
  );
}
