import { Cylinder } from "./emblems";
import { times } from "./geometry";
import { Stock } from "./Stock";

/** The pattern of diamonds. It is one path, because dozens of backs can be on show at once. */
const LATTICE = times(11, (row) => {
  const inset = row % 2;
  const y = (14.5 + row * 10.3).toFixed(1);
  return times(7 - inset, (column) => `M${17 + inset * 5.5 + column * 11} ${y}l3 4-3 4-3-4Z`);
})
  .flat()
  .join("");

/** Draws the back of a playing card. */
export function Back() {
  return (
    <>
      <Stock />
      <rect x="5" y="5" width="90" height="130" rx="5" fill="var(--back)" />
      <path d={LATTICE} fill="var(--brass)" fill-opacity=".42" />
      <rect
        x="9.5"
        y="9.5"
        width="81"
        height="121"
        rx="2"
        fill="none"
        stroke="var(--brass)"
        stroke-width="1.2"
      />
      <path
        d="M50 24 86 70 50 116 14 70Z"
        fill="var(--back)"
        stroke="var(--brass)"
        stroke-width="1.4"
      />
      <g transform="translate(50 70) scale(1.08)" fill="var(--brass)">
        <Cylinder />
      </g>
    </>
  );
}
