import type { Seat, View } from "../api/types";
import type { Board } from "../table/board";

export const isFree = (seat: Seat) => seat.player === null || seat.partner === "practice";

export const chairName = (seat: Seat, board: Board) =>
  isFree(seat) && board.seatsAreRoles ? seat.title : seat.name;

/** The seats in play, and one more to stand for all the spare chairs, which are alike. */
export function shownSeats(view: View, chairs: Seat[]): Seat[] {
  const inPlay = (seat: Seat) => view.seats.some(({ id }) => id === seat.id);
  const spare = chairs.find((seat) => !inPlay(seat));
  return [...chairs.filter(inPlay), ...(spare ? [{ ...spare, name: "A new rider" }] : [])];
}
