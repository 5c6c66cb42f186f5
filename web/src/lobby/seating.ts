/** Helpers for listing a table's seats. */

import type { Seat, View } from "../api/types";
import type { Board } from "../table/board";

/** Returns whether a person can take a seat: it is empty, or a practice partner has it. */
export const isFree = (seat: Seat) => seat.player === null || seat.partner === "practice";

/** Returns a seat's name in a list. A free seat goes by its role, in a game that has roles. */
export const chairName = (seat: Seat, board: Board) =>
  isFree(seat) && board.seatsAreRoles ? seat.title : seat.name;

/** Returns the seats in play, and one spare seat to stand for all the others, which are alike. */
export function shownSeats(view: View, chairs: Seat[]): Seat[] {
  const inPlay = (seat: Seat) => view.seats.some(({ id }) => id === seat.id);
  const spare = chairs.find((seat) => !inPlay(seat));
  return [...chairs.filter(inPlay), ...(spare ? [{ ...spare, name: "A new rider" }] : [])];
}
