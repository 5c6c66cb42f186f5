import type { Suit } from "../cards";
import { Corner } from "./Corner";
import { Court, isCourt } from "./Court";
import { around, type Point, polar } from "./geometry";
import { Pip } from "./Pip";
import { Stock } from "./Stock";

const middle = (...rows: number[]) => rows.map((y): Point => [0, y]);
const sides = (...rows: number[]) =>
  rows.flatMap((y): Point[] => [
    [-1, y],
    [1, y],
  ]);

/** Where the pips stand, from -1 to 1 across and down the panel. */
const LAYOUTS: Record<string, Point[]> = {
  2: middle(-0.7, 0.7),
  3: middle(-0.88, 0, 0.88),
  4: sides(-0.8, 0.8),
  5: [...sides(-0.9, 0.9), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -0.36, 0.36, 1), ...middle(0)],
  10: [...sides(-1, -0.33, 0.33, 1), ...middle(-0.67, 0.67)],
};

const ray = (turn: number, reach: number) => `M${polar(turn, 25)}L${polar(turn, reach)}`;
const SUNBURST = around(16, (turn) => ray(turn, 33) + ray(turn + 11.25, 29));

interface Props {
  rank: string;
  suit: Suit;
  plain: boolean;
}

/** Draws the face of any playing card but a joker. */
export function Face(props: Props) {
  return (
    <>
      <Stock />
      <Picture {...props} />
      <Corner rank={props.rank} suit={props.suit} />
    </>
  );
}

function Picture({ rank, suit, plain }: Props) {
  if (isCourt(rank)) return <Court rank={rank} suit={suit} />;
  if (rank === "A") {
    return (
      <g transform="translate(62 98)">
        <path d={SUNBURST} stroke="var(--brass-deep)" stroke-width="1.1" />
        <Pip suit={suit} size={40} />
      </g>
    );
  }
  if (plain) return <Pip suit={suit} x={65} y={104} size={52} />;
  const layout = LAYOUTS[rank] ?? [];
  const crowded = layout.length > 6;
  const size = crowded ? 17 : layout.length > 3 ? 21 : 28;
  return (
    <>
      <path d="M41 133V7h53v126Z" fill="var(--card-panel)" />
      {layout.map(([x, y]) => (
        <Pip
          key={`${x} ${y}`}
          suit={suit}
          size={size}
          x={67.5 + x * (crowded ? 15 : 13.5)}
          y={70 + y * 48}
        />
      ))}
    </>
  );
}
