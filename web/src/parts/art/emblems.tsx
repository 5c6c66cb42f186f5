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
