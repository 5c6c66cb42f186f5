/** Connects to a seat, or to both at a table where one person plays both. */

import { useRef, useState } from "preact/hooks";
import type { View } from "../api/types";
import { useConnection } from "../api/useConnection";
import { keysFor } from "../device/keyring";
import { isSolo } from "../table/context";

/**
 * Returns the connection of the seat that is on screen, and any other that this person plays too.
 *
 * The seat on screen is whichever is waited for, unless the other has been turned to since the
 * last move.
 */
export function useSeat(id: string, token: string) {
  const home = useConnection(id, token);
  const held = Object.entries(keysFor(id).seats);
  const spare = home.view?.seat && isSolo(home.view) && held.find(([, it]) => it !== token);
  const away = useConnection(id, spare ? spare[1] : null);
  const [turned, turn] = useState({ seat: "", version: -1 });
  const isAway = useRef(false);

  const isReady = spare && away.view?.seat && !away.shutOut;
  if (!isReady) isAway.current = false;
  // Until both have heard of the same move, a change of seat could show the table going backwards.
  else if (home.view && home.view.version === away.view?.version) {
    const seat = turned.version === home.view.version ? turned.seat : seatDue(home.view);
    isAway.current = seat === away.view.seat;
  }
  const live = isAway.current ? away : home;
  return {
    live,
    both: isReady ? [home, away] : [home],
    turnTo: (seat: string) => turn({ seat, version: live.view?.version ?? -1 }),
  };
}

/** Returns the seat that has something to answer, or else this view's own. */
function seatDue({ seat, waiting_on, sheets }: View): string | null {
  if (waiting_on.length) return waiting_on.includes(seat ?? "") ? seat : (waiting_on[0] ?? seat);
  const unwell = Object.entries(sheets).find(([, it]) => "status" in it && it.status !== "alive");
  return unwell?.[0] ?? seat;
}
