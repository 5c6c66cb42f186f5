/** Signs this person's other devices out, without locking this one out if the answer is lost. */

import { call, INTERNAL, isPassing } from "../api/http";
import { newKey } from "../api/outbox";
import type { SignedOut } from "../api/types";
import { dropToken, keep, keepSeat, keysFor } from "../device/keyring";
import { recall, remember } from "../device/storage";

/** A sign-out that has had no answer yet. The server gives the same new tokens for the same key. */
interface PendingSignOut {
  key: string;
  seat: string | null;
}

const storageKey = (id: string) => `signing-out.${id}`;
export const pendingSignOut = (id: string) =>
  recall<PendingSignOut | undefined>(storageKey(id), undefined);

/** Revokes this person's tokens and stores new ones. It retries once if no answer comes. */
export async function signOthersOut(id: string, seat: string | null, token: string): Promise<void> {
  const asked = { key: pendingSignOut(id)?.key ?? newKey(), seat };
  remember(storageKey(id), asked);
  // The first answer may be lost just after the old tokens were revoked.
  await requestSignOut(id, asked, token).catch((failure) => {
    if (!isPassing(failure)) throw failure;
    return requestSignOut(id, asked, token);
  });
}

/** Fetches the new tokens of a sign-out whose answer was lost, if there was one. */
export async function finishSigningOut(id: string): Promise<void> {
  const asked = pendingSignOut(id);
  if (!asked) return;
  await requestSignOut(id, asked).catch((failure) => {
    if (isPassing(failure)) throw failure;
  });
}

/**
 * Sends a sign-out and stores its new tokens. With no `token`, it can only repeat an earlier one.
 */
async function requestSignOut(
  id: string,
  { key, seat }: PendingSignOut,
  token?: string,
): Promise<void> {
  const body = { key, host: keysFor(id).host };
  const path = `${INTERNAL}/tables/${id}/sign-out`;
  const fresh = await call<SignedOut>(path, { token, body }).catch((failure) => {
    if (failure.status === 401) remember(storageKey(id), undefined);
    throw failure;
  });
  if (fresh.host) {
    // Every seat's token that the host's browsers held has been revoked, on this one too.
    for (const old of Object.values(keysFor(id).seats)) dropToken(id, old);
    keep(id, { host: fresh.host, invite: fresh.invite ?? undefined });
  }
  if (seat && fresh.token !== fresh.host) keepSeat(id, seat, fresh.token);
  remember(storageKey(id), undefined);
}
