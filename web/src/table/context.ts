import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection, Snapshot } from "../api/connection";
import type { Args, Offer, Seat, View } from "../api/types";

/** Whatever covers the table for a moment. */
export type Overlay =
  | { is: "move"; verb: string; args?: Args }
  | { is: "character"; who: string; step?: string }
  | { is: "menu" | "moves" | "invite" | "discards" | "welcome" | "house-rules" }
  | { is: "seats" | "notices" | "keepsakes" | "search" };

export type Tab = "table" | "story" | "sheet" | "notes";

export interface AtTable<V extends View = View> extends Snapshot {
  id: string;
  view: V;
  line: Connection;
  /** The whole oval table is on show. */
  wide: boolean;
  /** The journal lies beside the table, and not a tab away. */
  beside: boolean;
  show: (overlay: Overlay) => void;
  /** Takes down the overlay on show, but not one that has replaced it since. */
  dismiss: () => void;
  showTab: (tab: Tab) => void;
  showSheet: (seat: string) => void;
  /** Where this seat keeps one of its drafts. */
  draftName: (name: string) => string;
  /** Moves to another seat that this browser holds, or with none to the list of free ones. */
  switchSeat: (seat?: string) => void;
}

export const TableContext = createContext<AtTable | null>(null);

export function useTable<V extends View = View>(): AtTable<V> {
  return useContext(TableContext) as AtTable<V>;
}

export const offerOf = (view: View, verb: string): Offer | undefined =>
  view.offers.find((offer) => offer.verb === verb);

export const can = (view: View, verb: string) => offerOf(view, verb)?.enabled === true;

/** This seat's offers for these verbs, in the order asked. */
export const offersOf = (view: View, ...verbs: (string | undefined)[]): Offer[] =>
  verbs.flatMap((verb) => offerOf(view, verb ?? "") ?? []);

export const openVerbs = (view: View, ...verbs: string[]) =>
  verbs.filter((verb) => can(view, verb));

/** Whether the viewer has a character, unlike a game master or a spectator. */
export const isPlayer = (view: View) => view.seat !== null && view.seat in view.sheets;

export const seatOf = (view: View, id: string | null): Seat | undefined =>
  view.seats.find((seat) => seat.id === id);

export const nameOf = (view: View, id: string | null) => seatOf(view, id)?.name ?? "";

/** For the middle of a sentence: "the Maestro", but "Old Patience". */
export function mentioned(view: View, id: string | null): string {
  const seat = seatOf(view, id);
  return seat?.name === seat?.title ? nameOf(view, id).replace("The ", "the ") : nameOf(view, id);
}

export const myMove = (view: View) => view.seat !== null && view.waiting_on.includes(view.seat);

export const myHand = (view: View) => view.zones[`hand:${view.seat}`]?.cards ?? [];

export const mayEdit = (view: View, who: string) =>
  view.seat === who || seatOf(view, view.seat)?.runs_the_game === true;
