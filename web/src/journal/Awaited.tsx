import { mentioned, useTable } from "../table/context";

/** Says whose word a typed table is waiting for, if it is anybody's. */
export function Awaited() {
  const { view } = useTable();
  const others = view.to_speak.filter((seat) => seat !== view.seat);
  const people = view.seats.filter(({ player, partner }) => player && partner !== "practice");
  if (!view.to_speak.length || people.length < 2) return null;
  const isMine = others.length < view.to_speak.length;
  const names = others.length > 2 ? ["any of the others"] : others.map((it) => mentioned(view, it));
  const whom = isMine ? ["you", ...(others.length > 1 ? ["the others"] : names)] : names;
  return (
    <p class={isMine ? "awaited mine" : "awaited"}>Waiting to hear from {whom.join(" or ")}.</p>
  );
}
