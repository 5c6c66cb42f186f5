/** The solid icons: suits, tokens and other things in the games. */

import { Badge, Cylinder, Hat } from "./emblems";
import { starPath, times } from "./geometry";
import { Pip } from "./Pip";

function Chip() {
  return (
    <>
      <circle cy="1.5" r="22.5" fill="#0d1522" />
      <g transform="translate(0 -1)" fill="var(--chip)">
        <circle r="22" fill="var(--card)" />
        {times(6, (spot) => (
          <path
            key={spot}
            d="M-6.5-21a22 22 0 0 1 13 0L5-14H-5Z"
            transform={`rotate(${spot * 60})`}
          />
        ))}
        <circle r="15.5" />
        <circle r="12.5" fill="none" stroke="var(--brass)" stroke-width="1.2" />
        <path d={starPath(5, 9, 3.8)} fill="var(--card)" />
      </g>
    </>
  );
}

const STRANDS = ["#f3dba4", "#e0b772", "#c8934f"];

function Braid() {
  return (
    <g stroke="#24120a" stroke-width=".7">
      <path
        d="M-2.6 17q0 4-1.6 7M-.9 17l-.5 8M.9 17l.5 8M2.6 17q0 4 1.6 7"
        fill="none"
        stroke="#ecd09a"
        stroke-width="1.1"
        stroke-linecap="round"
      />
      <circle cy="-20.5" r="3" fill="none" stroke="var(--brass)" stroke-width="1.5" />
      {times(9, (plait) => {
        const side = plait % 2 ? 1 : -1;
        const place = `translate(${side * 2.3} ${12 - plait * 3}) rotate(${side * -42})`;
        return (
          <ellipse key={plait} rx="5.6" ry="2.9" transform={place} fill={STRANDS[plait % 3]} />
        );
      })}
      <path d="M-4.5-18h9v4h-9ZM-4 13.5h8v4h-8Z" fill="var(--suit-red)" />
    </g>
  );
}

export const OBJECT_ICONS = {
  braid: <Braid />,
  chip: <Chip />,
  spent: (
    <circle r="20" fill="#0002" stroke="currentColor" stroke-opacity=".6" stroke-width="1.6" />
  ),
  gun: (
    <path
      fill-rule="evenodd"
      d="M-10-10-14-15-11-16-6-11H5l1 1h14l1-3h2v8H6v4H2Q3 7-4 7-9 7-9 2-13 6-12 15H-23Q-22 0-13-5ZM-6-1Q-7 4-3.5 4.5 0 4-.5-1Z"
    />
  ),
  hat: (
    <g transform="translate(0 2) scale(1.05)">
      <Hat />
    </g>
  ),
  injury: (
    <path
      fill-rule="evenodd"
      d="M0-22C5-11 15-2 15 7A15 15 0 0 1-15 7C-15-2-5-11 0-22ZM-10 6Q-10 16 0 17-7 13-7 6Z"
    />
  ),
  mark: (
    <g transform="scale(1.18)">
      <Cylinder />
    </g>
  ),
  pause: <path d="M-13-16h9v32h-9ZM4-16h9v32H4Z" />,
  star: (
    <g transform="scale(1.2)">
      <Badge />
    </g>
  ),
  spades: <Pip suit="spades" size={46} />,
  hearts: <Pip suit="hearts" size={46} />,
  diamonds: <Pip suit="diamonds" size={46} />,
  clubs: <Pip suit="clubs" size={46} />,
};
