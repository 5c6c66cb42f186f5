import "./Card.css";
import { useMemo } from "preact/hooks";
import { Back } from "./art/Back";
import { Face } from "./art/Face";
import { Joker } from "./art/Joker";
import { cardName, JOKER, rankOf, suitOf } from "./cards";
import { classes } from "./words";

interface Props {
  /** The card's code, or null to draw it face down. */
  card: string | null;
  /** The card a joker became. */
  as?: string | null;
  /** Draws one large pip in place of many, for cards under about 60px wide. */
  plain?: boolean;
  class?: string;
  /** Hides it from screen readers, for when something beside it already names the card. */
  decorative?: boolean;
}

/** A playing card, as wide as the CSS variable --w. */
export function Card({ card, as, plain = false, class: extra, decorative }: Props) {
  // Not memo(): importing preact/compat changes how every element's events and props behave.
  const drawing = useMemo(() => draw(card, as, plain), [card, as, plain]);
  return (
    <span
      class={classes("card", extra)}
      role="img"
      translate={false}
      aria-label={label(card, as)}
      aria-hidden={decorative || undefined}
    >
      <svg viewBox="0 0 100 140" aria-hidden="true">
        {drawing}
      </svg>
    </span>
  );
}

function draw(card: string | null, as: Props["as"], plain: boolean) {
  if (card === null) return <Back />;
  const suit = suitOf(card);
  return suit ? <Face rank={rankOf(card)} suit={suit} plain={plain} /> : <Joker as={as} />;
}

function label(card: string | null, as: Props["as"]): string {
  if (card === null) return "Face-down card";
  return card === JOKER && as ? `Joker as ${cardName(as)}` : cardName(card);
}
