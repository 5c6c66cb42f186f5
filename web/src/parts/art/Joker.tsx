import { rankOf, suitOf } from "../cards";
import { Corner } from "./Corner";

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
        <g fill="var(--card)">
          <HalfASkull />
          <g transform="scale(-1 1)">
            <HalfASkull />
          </g>
        </g>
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

/** Draws the right half of the Thing's antlered skull. */
function HalfASkull() {
  return (
    <>
      <path
        fill-rule="evenodd"
        d="M-.2-14 9-15 15-8 14 2 9 11 6 33 2 38-.2 35ZM3 3 12-4 11 4 6 7ZM1 22 3.5 29 1 31Z"
      />
      <path d="M13-10 26-12 15-3Z" />
      <path
        d="M7-14C12-24 25-26 25-52M13-22Q7-32 9-42M20-30Q15-40 17-50M22-33Q31-36 32-45"
        fill="none"
        stroke="var(--card)"
        stroke-width="2.6"
        stroke-linecap="round"
      />
      <circle cx="8" cy="2.5" r="1.7" fill="#ff7a4a" />
    </>
  );
}
