/** The artwork of jacks, queens and kings. */

import type { Suit } from "../cards";
import { Badge, Hat } from "./emblems";
import { polar, starPath, times } from "./geometry";
import { Pip, suitColour } from "./Pip";

const EMBLEMS = { J: HatAndHorseshoe, Q: MoonAndRose, K: CrownAndStar };
type CourtRank = keyof typeof EMBLEMS;

export const isCourt = (rank: string): rank is CourtRank => rank in EMBLEMS;

/** Draws a court card's brass emblem in an arch. Lines cut into it show the suit's colour. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const Emblem = EMBLEMS[rank];
  return (
    <g style={{ color: suitColour(suit) }}>
      <path d="M41 133V34a26.5 26.5 0 0 1 53 0v99Z" fill="currentColor" />
      <path
        d="M44 130V34a23.5 23.5 0 0 1 47 0v96Z"
        fill="none"
        stroke="var(--brass)"
        stroke-width=".8"
      />
      <g transform="translate(67.5 66)" fill="var(--brass)">
        <Emblem />
      </g>
      <Pip suit={suit} x={67.5} y={117} size={14} fill="var(--card)" />
    </g>
  );
}

function HatAndHorseshoe() {
  return (
    <>
      <g transform="translate(0 -22) scale(.92)">
        <Hat />
        <path d="M-11 2Q0 6 11 2" fill="none" stroke="currentColor" stroke-width="2" />
      </g>
      <g transform="translate(0 15)">
        <path d="M-16-16h10v4C-12-4-10 9 0 9S12-4 6-12v-4h10v4h-2C22 2 15 17 0 17S-22 2-14-12h-2Z" />
        <path
          d="M-11-7C-15 4-9 13 0 13S15 4 11-7"
          fill="none"
          stroke="currentColor"
          stroke-width="2"
          stroke-linecap="round"
          stroke-dasharray="0 6.9"
        />
      </g>
    </>
  );
}

function MoonAndRose() {
  return (
    <>
      <path d="M-13-36A13.5 13.5 0 1 0 13-36 14.5 14.5 0 0 1-13-36Z" />
      <path d={starPath(4, 6, 1.8)} transform="translate(0 -38)" />
      <path d="M-1 14h2v22h-2ZM0 33Q-14 33-17 21-4 20 0 33 14 33 17 21 4 20 0 33Z" />
      <g transform="translate(0 3)" stroke="currentColor" stroke-width="1.4">
        {petals(10, 8.5)}
        <g transform="rotate(36)" fill="var(--card)">
          {petals(5.5, 5)}
        </g>
        <circle r="3.4" />
      </g>
    </>
  );
}

function petals(reach: number, size: number) {
  return times(5, (petal) => {
    const [x, y] = polar(petal * 72, reach);
    return <circle key={petal} cx={x} cy={y} r={size} />;
  });
}

function CrownAndStar() {
  return (
    <>
      <g transform="translate(0 -20) scale(.88)">
        <path d="M-17 8-21-11-10-2 0-17 10-2 21-11 17 8ZM-17 11h34v4h-34Z" />
        <circle cx="-21" cy="-13" r="2.5" />
        <circle cy="-19" r="2.8" />
        <circle cx="21" cy="-13" r="2.5" />
      </g>
      <g transform="translate(0 17)">
        <Badge />
        <circle r="5.5" fill="none" stroke="currentColor" stroke-width="1.5" />
      </g>
    </>
  );
}
