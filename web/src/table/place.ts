/** The tab and the form that a seat's page opens at, in this browser tab. */

import { recall, remember } from "../device/storage";
import type { Overlay, Tab } from "./context";

interface Place {
  overlay: Overlay | null;
  tab: Tab;
}

const owner = (token: string) => token.slice(0, 8);

export const keepPlace = (token: string, place: Place) =>
  remember("place", { whose: owner(token), ...place }, "sessionStorage");

export function placeOf(token: string): Place | null {
  const place = recall<(Place & { whose: string }) | null>("place", null, "sessionStorage");
  return place?.whose === owner(token) ? place : null;
}
