import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection, Live } from "../api/connection";
import type { Args, LoreEntry, Offer, Seat, View } from "../api/types";
import type { Board } from "./board";

/** Whatever covers the table for a moment. */
export type Overlay =
  | { is: "move"; verb: string; args?: Args }
  | { is: "character"; who: string; step?: string }
  | { is: "card"; id?: string; name?: string }
  | { is: "write"; id?: string; start?: Args }
  | { is: "picture"; of: string }
  | { is: "board"; args: Args }
  | { is: "beginning" | "menu" | "moves" | "invite" | "discards" | "welcome" | "house-rules" }
  | { is: "seats" | "notices" | "discord" | "install" | "downloads" | "search" };

export type Tab = "table" | "story" | "lore" | "sheet" | "notes";

export interface AtTable<V extends View = View> extends Live {
  id: string;
  view: V;
  line: Connection;
  board: Board;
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

const offerOf = (view: View, verb?: string | null) => view.offers.find((it) => it.verb === verb);

/** The offers of these verbs, as each arrives. Those that are put forward are there already. */
export function useForms(...verbs: string[]): (Offer | undefined)[] {
  const { view, line } = useTable();
  useLayoutEffect(() => line.want(verbs), [verbs.join()]);
  return verbs.map((verb) => offerOf(view, verb));
}

/** Whether a verb is open. It must be `on` something, put forward, or asked for by `useForms`. */
export const can = (view: View, verb: string) =>
  view.controls.includes(verb) || offerOf(view, verb)?.enabled === true;

/** The offers of verbs that the next step names, in the order asked. */
export const offersOf = (view: View, ...verbs: (string | null | undefined)[]): Offer[] =>
  verbs.flatMap((verb) => offerOf(view, verb) ?? []);

/** This seat's verbs that a tap on this kind of thing opens. */
export const verbsOn = (view: View, thing: string) =>
  Object.keys(view.verbs).filter((verb) => view.verbs[verb]?.on === thing);

/** Whether the viewer has a character, unlike a game master or a spectator. */
export const isPlayer = (view: View) => view.seat !== null && view.seat in view.sheets;

export const seatOf = (view: View, id: string | null): Seat | undefined =>
  view.seats.find((seat) => seat.id === id);

export const nameOf = (view: View, id: string | null) => seatOf(view, id)?.name ?? "";

/** For the middle of a sentence: "the Maestro", but "Old Patience". */
export const mentioned = (view: View, id: string | null) => seatOf(view, id)?.mentioned ?? "";

export const myMove = (view: View) => view.seat !== null && view.waiting_on.includes(view.seat);

/** Either that, or it is this seat's turn to say how something goes. */
export const myTurn = (view: View) =>
  myMove(view) || (view.seat !== null && view.to_narrate === view.seat);

export const myHand = (view: View) => view.zones[`hand:${view.seat}`]?.cards ?? [];

export const runsTheGame = (view: View) => seatOf(view, view.seat)?.runs_the_game === true;

export const mayEdit = (view: View, who: string) => view.seat === who || runsTheGame(view);

/** Every card of lore that this seat may see, the oldest first, once they have been fetched. */
export function useAllLore(): LoreEntry[] | null {
  const { line, lore } = useTable();
  useLayoutEffect(() => line.lore.wantAll(), []);
  return useMemo(() => (lore.whole ? Object.values(lore.cards) : null), [lore]);
}

export const rulesPath = (id: string, view: View) =>
  view.playset ? `/t/${id}?rules` : `/rules/${view.game}`;
