/** Signs this person's other devices out, without locking this one out if the answer is lost. */

import { call, INTERNAL, Refusal } from "../api/http";
import type { SignedOut } from "../api/types";
import { dropToken, keep, keepSeat, keysFor } from "../device/keyring";
import { recall, remember } from "../device/storage";

/** A sign-out that has had no answer yet. The server gives the same new tokens for the same key. */
interface Unanswered {
  key: string;
  seat: string | null;
}

const shelfOf = (id: string) => `signing-out.${id}`;
export const unansweredAt = (id: string) => recall<Unanswered | undefined>(shelfOf(id), undefined);
const isPassing = (failure: unknown) => failure instanceof Refusal && failure.passing;

function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function signOthersOut(id: string, seat: string | null, token: string): Promise<void> {
  const asked = { key: unansweredAt(id)?.key ?? randomKey(), seat };
  remember(shelfOf(id), asked);
  // The first answer may be lost just after the old tokens were revoked.
  await ask(id, asked, token).catch((failure) => {
    if (!isPassing(failure)) throw failure;
    return ask(id, asked, token);
  });
}

/** Fetches the new tokens of a sign-out whose answer was lost. With no token, it starts none. */
export async function finishSigningOut(id: string): Promise<void> {
  const asked = unansweredAt(id);
  if (!asked) return;
  await ask(id, asked).catch((failure) => {
    if (isPassing(failure)) throw failure;
  });
}

async function ask(id: string, { key, seat }: Unanswered, token?: string): Promise<void> {
  const body = { key, host: keysFor(id).host };
  const path = `${INTERNAL}/tables/${id}/sign-out`;
  const fresh = await call<SignedOut>(path, { token, body }).catch((failure) => {
    if (failure.status === 401) remember(shelfOf(id), undefined);
    throw failure;
  });
  if (fresh.host) {
    // Every seat's token that the host's browsers held has been revoked, on this one too.
    for (const old of Object.values(keysFor(id).seats)) dropToken(id, old);
    keep(id, { host: fresh.host, invite: fresh.invite ?? undefined });
  }
  if (seat && fresh.token !== fresh.host) keepSeat(id, seat, fresh.token);
  remember(shelfOf(id), undefined);
}
