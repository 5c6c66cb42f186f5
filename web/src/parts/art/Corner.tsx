import type { Suit } from "../cards";
import { Pip, suitColour } from "./Pip";

/** Wide ranks are squeezed into the strip that stays visible in a fan. */
const WIDTHS: Record<string, number> = { 10: 35, A: 31, K: 31, Q: 31 };

/** Draws the rank and suit in a card's top left corner. */
export function Corner({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <text
        x="21"
        y="40"
        fill={suitColour(suit)}
        font-size={rank === "Q" ? 36 : undefined}
        letter-spacing={rank === "10" ? -4 : undefined}
        textLength={WIDTHS[rank]}
        lengthAdjust="spacingAndGlyphs"
      >
        {rank}
      </text>
      <Pip suit={suit} x={21} y={64} size={27} />
    </>
  );
}
