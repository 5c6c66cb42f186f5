/** Drawings that cards and icons share. Each is centred on the origin and inherits its fill. */

import { around, circlePath, polar, starPath } from "./geometry";

const FLUTES = around(
  6,
  (turn) => `A20 20 0 0 1 ${polar(turn + 21, 20)}A4 4 0 0 0 ${polar(turn + 39, 20)}`,
);
const CHAMBERS = around(6, (turn) => circlePath(polar(turn, 12), 4.3));
const CYLINDER = `M${polar(-21, 20)}${FLUTES}Z${CHAMBERS}${circlePath([0, 0], 2.4)}`;

/** Draws a revolver's cylinder, which is Sixgun's logo. */
export function Cylinder() {
  return <path d={CYLINDER} fill-rule="evenodd" />;
}

const BADGE = starPath(6, 17, 9) + around(6, (turn) => circlePath(polar(turn, 17), 2.4));

export function Badge() {
  return <path d={BADGE} />;
}

export function Hat() {
  return (
    <path d="M-22-1Q-16 6-11 3L-8-13Q-4-17 0-13 4-17 8-13L11 3Q16 6 22-1 21 12 0 12-21 12-22-1Z" />
  );
}

/** Draws an antlered skull. `antlers` is a stroke width, and `eyes` a colour. */
export function Thing({
  colour,
  antlers,
  eyes,
}: {
  colour: string;
  antlers: number;
  eyes?: string;
}) {
  const half = (
    <>
      <path
        fill-rule="evenodd"
        d="M-.2-14 9-15 15-8 14 2 9 11 6 33 2 38-.2 35ZM3 3 12-4 11 4 6 7ZM1 22 3.5 29 1 31Z"
      />
      <path d="M13-10 26-12 15-3Z" />
      <path
        d="M7-14C12-24 25-26 25-52M13-22Q7-32 9-42M20-30Q15-40 17-50M22-33Q31-36 32-45"
        fill="none"
        stroke={colour}
        stroke-width={antlers}
        stroke-linecap="round"
      />
      {eyes && <circle cx="8" cy="2.5" r="1.7" fill={eyes} />}
    </>
  );
  return (
    <g fill={colour}>
      {half}
      <g transform="scale(-1 1)">{half}</g>
    </g>
  );
}
