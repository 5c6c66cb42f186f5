/** Reads and sets the host's own seat. Any device in that seat can sign the host out. */

import { useFetched } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { HostSeat, View } from "../api/types";
import { keysFor } from "../device/keyring";

const pathOf = (id: string) => `${INTERNAL}/tables/${id}/host-seat`;

export const setHostSeat = (id: string, seat: string | null) =>
  call(pathOf(id), { token: keysFor(id).host, method: "PUT", body: { seat } });

/**
 * Returns the host's seat: null if there is none that this browser may know of, and undefined until
 * the server answers.
 */
export function useHostSeat(id: string, view: View, refetchOn: unknown = view.version) {
  const { host, seats } = keysFor(id);
  const token = host ?? seats[view.seat ?? ""];
  const key = token ? `${token} ${refetchOn}` : null;
  return useFetched(key, () => call<HostSeat>(pathOf(id), { token })).data?.seat;
}

/** Makes the seat that the host has just taken their own, if it is their first. */
export async function keepFirstSeatAsOwn(id: string, seat: string): Promise<void> {
  const { host, seats } = keysFor(id);
  if (!host || Object.keys(seats).length > 1) return;
  try {
    const now = await call<HostSeat>(pathOf(id), { token: host });
    if (now.seat === null) await setHostSeat(id, seat);
  } catch {
    // The seat has been taken all the same, and the table will ask whose it is.
  }
}
