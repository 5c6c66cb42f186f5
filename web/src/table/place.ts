/** Remembers which tab, card and form a seat had open, so that a reload comes back to them. */

import { recall, remember } from "../device/storage";
import type { CardRef, Overlay, Tab } from "./context";

interface Place {
  overlay: Overlay | null;
  tab: Tab;
  cards?: CardRef[];
}

const owner = (token: string) => token.slice(0, 8);

export const keepPlace = (token: string, place: Place) =>
  remember("place", { whose: owner(token), ...place }, "sessionStorage");

/** Returns the place stored in this browser tab, or null if it is not this token's. */
export function placeOf(token: string): Place | null {
  const place = recall<(Place & { whose: string }) | null>("place", null, "sessionStorage");
  return place?.whose === owner(token) ? place : null;
}
