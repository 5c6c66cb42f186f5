import { useFetched } from "../api/hooks";
import { call, isRefusal } from "../api/http";
import { pathOf } from "../api/link";
import type { Invite, Reach } from "../api/types";
import { dropToken, keep, keysFor } from "../device/keyring";

/** A link that works from other machines, which this page's own address may not. */
export const linkTo = ({ origin }: Reach, id: string, token: string, query = "") =>
  origin + pathOf({ id, token, query });

export const dropIfDead = (id: string, token: string) =>
  call(`/tables/${id}/seats`, { token }).catch((error) => {
    if (isRefusal(error, 401)) dropToken(id, token);
  });

/** This browser's copy of the invite, once the server has said that it still works. */
export function useInvite(id: string, changed = 0) {
  const { data, current } = useFetched(`${id}/${changed}`, async () => {
    const { invite } = keysFor(id);
    if (!invite) return undefined;
    await dropIfDead(id, invite);
    return keysFor(id).invite;
  });
  return { invite: data, known: current };
}

export async function replaceInvite(id: string, token: string): Promise<string> {
  const { invite } = await call<Invite>(`/tables/${id}/invite`, {
    token,
    method: "POST",
  });
  keep(id, { invite });
  return invite;
}
