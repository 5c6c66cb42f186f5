import type { Seat, View } from "../api/types";

export const isFree = (seat: Seat) => seat.player === null || seat.partner === "practice";

/** A free seat goes by its role, such as the Gun, unless the role is only a number. */
export const chairName = (seat: Seat) =>
  isFree(seat) && seat.title.startsWith("The") ? seat.title : seat.name;

/** The seats in play, and one more to stand for all the spare chairs, which are alike. */
export function shownSeats(view: View, chairs: Seat[]): Seat[] {
  const inPlay = (seat: Seat) => view.seats.some(({ id }) => id === seat.id);
  const spare = chairs.find((seat) => !inPlay(seat));
  return [...chairs.filter(inPlay), ...(spare ? [{ ...spare, name: "A new rider" }] : [])];
}
