import { listed } from "../parts/words";
import { mentioned, useTable } from "../table/context";

/** Says whose word a typed table is waiting for, if it is anybody's. */
export function Awaited() {
  const { view } = useTable();
  const others = view.to_speak.filter((seat) => seat !== view.seat);
  const people = view.seats.filter(({ player, partner }) => player && partner !== "practice");
  if (!view.to_speak.length || people.length < 2) return null;
  const names = others.map((seat) => mentioned(view, seat));
  const whom = others.length < view.to_speak.length ? ["you", ...names] : names;
  return <p class="awaited clip">Waiting to hear from {listed(whom)}.</p>;
}
