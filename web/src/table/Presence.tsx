import "./Presence.css";
import { seatOf, useTable } from "./context";

/** Marks another seat's plate: a lamp if it is connected, or a tag if a partner stands in. */
export function Presence({ seat }: { seat: string }) {
  const { view, around, online } = useTable();
  if (seat === view.seat) return null;
  if (seatOf(view, seat)?.partner === "away") return <span class="tag stand-in">Stand-in</span>;
  if (!online || !around.here.includes(seat)) return null;
  return <span class="here" role="img" aria-label="Here now" title="Here now" />;
}
