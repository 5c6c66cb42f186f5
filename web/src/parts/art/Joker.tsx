import { rankOf, suitOf } from "../cards";
import { Corner } from "./Corner";
import { Thing } from "./emblems";

const DARK = "#120b0c";

/** Draws a joker: the Thing under a red moon, with the corner of any card that it stands for. */
export function Joker({ as }: { as?: string | null }) {
  const suit = as ? suitOf(as) : null;
  return (
    <>
      <rect
        x="1"
        y="1"
        width="98"
        height="138"
        rx="8"
        fill={DARK}
        stroke="var(--card)"
        stroke-width="2"
      />
      <circle cx="64" cy={suit ? 84 : 72} r="31" fill="#8f1d18" />
      <g transform={`translate(64 ${suit ? 95 : 86}) scale(.96)`}>
        <path d="M-13-6h26L11 5 7 9 4 33h-8L-7 9-11 5Z" fill={DARK} />
        <Thing colour="var(--card)" antlers={2.6} eyes="#ff7a4a" />
      </g>
      {as && suit ? (
        <>
          <path d="M1 9a8 8 0 0 1 8-8h31v72a8 8 0 0 1-8 8H1Z" fill="var(--card)" />
          <Corner rank={rankOf(as)} suit={suit} />
        </>
      ) : (
        [..."JOKER"].map((letter, row) => (
          <text key={letter} x="16" y={27 + row * 24} font-size="23" fill="var(--card)">
            {letter}
          </text>
        ))
      )}
    </>
  );
}
