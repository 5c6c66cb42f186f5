/** Builds links to share, and keeps this browser's copy of the invite valid. */

import { useFetched } from "../api/hooks";
import { call, isRefusal } from "../api/http";
import { pathOf } from "../api/link";
import type { Invite, Reach } from "../api/types";
import { dropToken, keep, keysFor } from "../device/keyring";

/** Returns a link to a table at the address that friends use, which may not be this page's. */
export const linkTo = ({ origin }: Reach, id: string, token: string, query = "") =>
  origin + pathOf({ id, token, query });

/** Tries a token on the server, and forgets it if the server no longer accepts it. */
export const dropIfRevoked = (id: string, token: string) =>
  call(`/tables/${id}/seats`, { token }).catch((error) => {
    if (isRefusal(error, 401)) dropToken(id, token);
  });

/**
 * Returns this browser's invite, unless the server rejects it. `known` is false while it is being
 * checked, and a new value of `changed` checks again.
 */
export function useInvite(id: string, changed = 0) {
  const { data, current } = useFetched(`${id}/${changed}`, async () => {
    const { invite } = keysFor(id);
    if (!invite) return undefined;
    await dropIfRevoked(id, invite);
    return keysFor(id).invite;
  });
  return { invite: data, known: current };
}

/** Revokes the table's invite, and stores and returns a new one. `token` is the host's. */
export async function replaceInvite(id: string, token: string): Promise<string> {
  const { invite } = await call<Invite>(`/tables/${id}/invite`, {
    token,
    method: "POST",
  });
  keep(id, { invite });
  return invite;
}
