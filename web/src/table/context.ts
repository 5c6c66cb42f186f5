/** The context that every component at a table reads, and helpers that query the view. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection, ConnectionState } from "../api/connection";
import type { Args, Entry, LoreEntry, Offer, Seat, View } from "../api/types";
import type { Board } from "./board";
import type { Showing } from "./cue";

/** Names a panel that opens over the table, with its arguments. */
export type Overlay =
  | { is: "move"; verb: string; args?: Args }
  | { is: "character"; who: string; step?: string }
  | { is: "reveal" | "open" | "viewer" | "versions"; id: string }
  | { is: "write"; id?: string; start?: Args }
  | { is: "picture"; of: string }
  | { is: "board"; args: Args }
  | { is: "beginning" | "menu" | "moves" | "deck" | "limits" | "welcome" | "house-rules" }
  | { is: "seats" | "notices" | "discord" | "install" | "downloads" | "search" | "bring" }
  | { is: "unread" };

/** The `step` of a character's overlay that makes a new one, a page at a time. */
export const GUIDED = "guided";

/** Names an index card to read. Several may share a name. */
export type CardRef = { id?: string; name?: string };

export type Tab = "table" | "scene" | "story" | "lore" | "sheet" | "notes";

/** What `useTable` returns: the connection's state, the board, the layout and navigation. */
export interface AtTable<V extends View = View> extends ConnectionState {
  id: string;
  view: V;
  /** The latest batch of entries that arrived live, and not while catching up. */
  fresh: Entry[];
  moment: Showing | null;
  line: Connection;
  /** The view of the other seat that this person plays, at a table where they play both. */
  other?: V;
  board: Board;
  /** Whether the whole oval table is on show. */
  wide: boolean;
  /** Whether the journal is beside the table, and not in another tab. */
  beside: boolean;
  /** Whether this is the shared screen, which has no controls. */
  tv: boolean;
  /** What the paper shows: a tab, or an index card. It is "table" while there is none in sight. */
  page: Tab | "card";
  /** Opens an index card on the paper, over any tab or card that is there. */
  read: (card: CardRef) => void;
  stopReading: () => void;
  show: (overlay: Overlay) => void;
  /** Closes the overlay on show, but not one that has replaced it since. */
  dismiss: () => void;
  showTab: (tab: Tab) => void;
  showSheet: (seat: string) => void;
  /** Returns the storage name of a draft, which is unique to this table, seat and player. */
  draftName: (name: string) => string;
  /** Switches to another seat that this browser holds, or with no seat to the lobby. */
  switchSeat: (seat?: string) => void;
}

export const TableContext = createContext<AtTable | null>(null);

export function useTable<V extends View = View>(): AtTable<V> {
  return useContext(TableContext) as AtTable<V>;
}

const offerOf = (view: View, verb?: string | null) => view.offers.find((it) => it.verb === verb);

/** Subscribes to these verbs' offers and returns them. Each is undefined until it arrives. */
export function useForms(...verbs: string[]): (Offer | undefined)[] {
  const { view, line } = useTable();
  useLayoutEffect(() => line.want(verbs), [verbs.join(), line]);
  return verbs.map((verb) => offerOf(view, verb));
}

/**
 * Returns whether this seat may use a verb now. It is false for a verb that is not `on` something,
 * named by the next step, or asked for by `useForms`.
 */
export const can = (view: View, verb: string) =>
  view.controls.includes(verb) || offerOf(view, verb)?.enabled === true;

/** Returns these verbs' offers in the order asked, skipping any that the view does not have. */
export const offersOf = (view: View, ...verbs: (string | null | undefined)[]): Offer[] =>
  verbs.flatMap((verb) => offerOf(view, verb) ?? []);

/** Returns this seat's verbs that are opened by a tap on this kind of thing. */
export const verbsOn = (view: View, thing: string) =>
  Object.keys(view.verbs).filter((verb) => view.verbs[verb]?.on === thing);

/** Returns whether the viewer has a character, unlike a game master or a spectator. */
export const isPlayer = (view: View) => view.seat !== null && view.seat in view.sheets;

export const seatOf = (view: View, id: string | null): Seat | undefined =>
  view.seats.find((seat) => seat.id === id);

export const nameOf = (view: View, id: string | null) => seatOf(view, id)?.name ?? "";

/** Returns a seat's name for the middle of a sentence: "the Maestro", but "Old Patience". */
export const mentioned = (view: View, id: string | null) => seatOf(view, id)?.mentioned ?? "";

/** Returns whether the table is waiting for this seat to move. */
export const myMove = (view: View) => view.seat !== null && view.waiting_on.includes(view.seat);

/** Returns whether a typed table is waiting to hear from this seat. */
export const myWord = (view: View) => view.to_speak.includes(view.seat ?? "");

export const myTurn = (view: View) => myMove(view) || myWord(view);

/** Returns whether the group tells its story aloud, so that nothing should ask them to type. */
export const isAloud = (view: View) => view.options.talk === "aloud";

/** Returns whether the house rules say that one person plays alone, and no other runs the game. */
export const isSolo = ({ options, seats, sheets }: View) =>
  options.solo && seats.every(({ id, partner }) => id in sheets || partner === "practice");

/** Returns whether the viewer is the only person who is playing. */
export const isAlone = (view: View) =>
  isSolo(view) ||
  (view.seats.some(({ partner }) => partner === "practice") &&
    view.seats.every(
      ({ id, player, partner }) => id === view.seat || !player || partner === "practice",
    ));

export const myHand = (view: View) => view.zones[`hand:${view.seat}`]?.cards ?? [];

export const runsTheGame = (view: View) => seatOf(view, view.seat)?.runs_the_game === true;

/** Returns whether the viewer runs the game and has no character, as a Maestro or the House. */
export const isGameMaster = (view: View) => runsTheGame(view) && !isPlayer(view);

/** Returns whether the viewer may edit the character sheet of the seat `who`. */
export const mayEdit = (view: View, who: string) => view.seat === who || runsTheGame(view);

export const isEditable = ({ yours, hidden }: LoreEntry, view: View) =>
  can(view, "edit_lore") && (yours || !hidden);

/** Returns every index card that this seat may see, oldest first, or null until fetched. */
export function useAllLore(): LoreEntry[] | null {
  const { line, lore } = useTable();
  useLayoutEffect(() => line.lore.wantAll(), [line]);
  return useMemo(() => (lore.whole ? Object.values(lore.cards) : null), [lore]);
}

export const rulesPath = (id: string, view: View) =>
  view.playset ? `/t/${id}?rules` : `/rules/${view.game}`;
