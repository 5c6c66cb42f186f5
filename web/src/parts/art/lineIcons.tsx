/** The interface's icons, drawn as pen strokes. */

import { around, circlePath, polar } from "./geometry";

/** Draws a stroke given on a 24 × 24 grid, doubled to fill the icon's box. */
function line(path: string, width = 1.9) {
  return (
    <path
      d={path}
      transform="translate(-24 -24) scale(2)"
      fill="none"
      stroke="currentColor"
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

const TEETH = around(
  8,
  (turn) =>
    ` ${polar(turn - 15, 7.4)} ${polar(turn - 8, 10)} ${polar(turn + 8, 10)} ${polar(turn + 15, 7.4)}`,
);

export const LINE_ICONS = {
  place: line(
    "M12 21s-6.5-6.2-6.5-11a6.5 6.5 0 0 1 13 0c0 4.8-6.5 11-6.5 11zM12 7.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4z",
  ),
  thread: line("M3 17c5 0 5-11 10-11 4 0 4 6 0 6s-3 7 8 6"),
  clock: line("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M3 12h18"),
  cards: line("M3 9h15v11H3zM6.5 5.5H21V16M3 13h15"),
  back: line("M15 5l-7 7 7 7"),
  keep: line("M6.5 3.5h11v17L12 16l-5.5 4.5z"),
  book: line("M5 19.5v-15a2 2 0 0 1 2-2h12v15H7a2 2 0 0 0 0 4h12M9 7h6M9 10.5h4"),
  chart: line("M3 3v18h18M8 17v-5M13 17V6M18 17V9"),
  copy: line("M9 8h11v13H9ZM5.5 16H4V3h11v1.5"),
  cross: line("M6 6l12 12M18 6 6 18", 3.4),
  download: line("M12 3v12M7 10l5 5 5-5M4 16v5h16v-5"),
  eye: (
    <>
      {line("M2 13q10-11 20 0Q12 23 2 13ZM12 4V1.5M5.5 6 4 4M18.5 6 20 4")}
      <circle cy="2.5" r="6.5" />
    </>
  ),
  gear: <g transform="translate(24 24)">{line(`M${TEETH}Z${circlePath([0, 0], 3)}`)}</g>,
  lock: line("M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 15v2"),
  menu: line("M4 6h16M4 12h16M4 18h16"),
  minus: line("M5 12h14", 2.8),
  more: line("M4.5 12h0M12 12h0M19.5 12h0", 4.2),
  next: line("M9 5l7 7-7 7"),
  people: line(
    `${circlePath([9, 7.5], 3.5)}M2 21a7 6.5 0 0 1 14 0M16 4.2a3.5 3.5 0 0 1 0 6.6M18 15q4 1.5 4 6`,
  ),
  plus: line("M5 12h14M12 5v14", 2.8),
  qr: line(
    "M3 3h7v7H3ZM14 3h7v7h-7ZM3 14h7v7H3ZM6.5 6.5h0M17.5 6.5h0M6.5 17.5h0M14 17v-3h3v3.5h4V21h-3M21 14h0M14 21h0",
  ),
  quill: line("M3 21 14 10M7 17C6 8 13 3 21 3c0 8-5 15-14 14ZM12 12h6"),
  scrape: line("M10 4 4 16M15 4 8 20M20 7l-6 13", 2.5),
  search: line(`${circlePath([10, 10], 7)}M15 15l6 6`),
  sheet: line("M3 5h18v14H3ZM3 9.5h18M7 13h10M7 16h6"),
  table: line(
    "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM6 6.5 2.5 8l4 13 3-.8M14.5 8.5l2 3-2 3-2-3Z",
  ),
  tick: line("M5 13l5 5 9-11", 3.6),
  tombstone: line("M5.5 21V9.5a6.5 6.5 0 0 1 13 0V21M2.5 21h19M12 8v8M9.5 11h5"),
  tv: line("M2.5 4h19v13h-19ZM8 21h8M12 17v4"),
  twist: line(
    "M11 11.5a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-13.5 4.5",
    2.3,
  ),
  undo: line("M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4"),
  warning: line("M12 3 22 20.5H2ZM12 10v4.5M12 17.5h0"),
};
