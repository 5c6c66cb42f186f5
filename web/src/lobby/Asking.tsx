/** A claim to a seat from the asker's side: storing it, and waiting for the answer. */

import { useEffect, useState } from "preact/hooks";
import { call, INTERNAL, isRefusal } from "../api/http";
import type { ClaimMade, ClaimNow, Claims } from "../api/types";
import { recall, remember } from "../device/storage";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Notice } from "./Notice";
import { PasteLink } from "./PasteLink";

/** A claim that this browser made. `free` marks an empty seat, which only the host can grant. */
export type OwnClaim = ClaimMade & { seat: string; free?: boolean };

/**
 * Returns this browser's stored claim at a table. It is stored because a phone may reload the page
 * while its owner is in a chat app, giving the code.
 */
export const savedClaim = (id: string) => recall<OwnClaim | undefined>(`claim.${id}`, undefined);

/** Stores a new claim, or none, and withdraws the one that was stored before. */
export function replaceClaim(id: string, asked?: OwnClaim): void {
  const { token } = savedClaim(id) ?? {};
  remember(`claim.${id}`, asked);
  // The server leaves an approved claim alone. If this request fails, the claim lapses anyway.
  if (token) call(`${INTERNAL}/tables/${id}/claims`, { token, method: "DELETE" }).catch(() => {});
}

type State = ClaimNow["state"] | "dropped" | "unreached";

interface Props {
  id: string;
  asked: OwnClaim;
  onLetIn: () => void;
  onLeave: () => void;
}

const POLL_MS = 1_000;
const ENDINGS: Partial<Record<State, string>> = {
  refused: "You were not let in",
  lapsed: "Nobody answered",
  dropped: "The host has changed the links",
};

/** The page that shows a claim's code, and polls until the claim is answered or lapses. */
export function Asking({ id, asked, onLetIn, onLeave }: Props) {
  const [state, setState] = useState<State>("waiting");
  useEffect(() => {
    if (state === "approved") onLetIn();
    if (state !== "waiting" && state !== "unreached") return;
    const timer = setInterval(
      () =>
        call<Claims>(`/tables/${id}/claims`, { token: asked.token }).then(
          // An approved token outlasts the record of its claim.
          ({ claims }) => setState(claims.find((it) => it.id === asked.id)?.state ?? "approved"),
          (failure) => setState(isRefusal(failure, 401, 404) ? "dropped" : "unreached"),
        ),
      POLL_MS,
    );
    return () => clearInterval(timer);
  }, [state]);

  const ending = ENDINGS[state];
  if (ending) {
    return (
      <Notice title={ending}>
        <p role="alert">Have a word with the host, and then ask again with the latest invite.</p>
        <Main onClick={onLeave}>Back to the seats</Main>
      </Notice>
    );
  }
  return (
    <Notice title="Tell the host this code">
      <output class="code big" aria-label="Your code">
        {asked.code}
      </output>
      <p>
        {asked.free
          ? "The host sees it too, with the table open. This page opens as soon as they let you in."
          : "The host sees it too, with the table open, and so does any device that is still in your seat. This page opens as soon as either lets you in."}
      </p>
      <Alarm>
        {state === "unreached" &&
          "The table is not answering. If its address has changed, ask the host for the new invite."}
      </Alarm>
      {!asked.free && <PasteLink label="Or paste your old seat link" />}
      <Quiet onClick={onLeave}>Never mind</Quiet>
    </Notice>
  );
}
