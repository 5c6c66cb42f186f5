import type { Suit } from "../cards";

const SHAPES: Record<Suit, string> = {
  spades:
    "M50 2C40 21 6 39 6 61c0 12 9 20 20 20 8 0 15-4 20-11-1 12-5 21-14 28h36c-9-7-13-16-14-28 5 7 12 11 20 11 11 0 20-8 20-20C94 39 60 21 50 2Z",
  hearts:
    "M50 95C38 76 4 58 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 27-34 45-46 64Z",
  diamonds: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0Z",
  clubs:
    "M50 2a21 21 0 0 0-10 39.5L44 48l-6-4a21 21 0 1 0 8 23c-1 14-5 24-14 31h36c-9-7-13-17-14-31a21 21 0 1 0 8-23l-6 4 4-6.5A21 21 0 0 0 50 2Z",
};

/** Red suits carry an engraved inner line, so colour is never the only cue. */
const ENGRAVINGS: Partial<Record<Suit, string>> = {
  hearts: "translate(19 17.5) scale(.62)",
  diamonds: "translate(19 19) scale(.62)",
};

export const suitColour = (suit: Suit) => `var(--${suit})`;

interface Props {
  suit: Suit;
  size: number;
  x?: number;
  y?: number;
  fill?: string;
}

/** Draws a suit's symbol, `size` units wide and centred on `x` and `y`. */
export function Pip({ suit, size, x = 0, y = 0, fill = suitColour(suit) }: Props) {
  const engraving = size > 20 && ENGRAVINGS[suit];
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`}>
      <path d={SHAPES[suit]} fill={fill} />
      {engraving && (
        <path
          d={SHAPES[suit]}
          transform={engraving}
          fill="none"
          stroke="var(--card)"
          stroke-width="6"
        />
      )}
    </g>
  );
}
