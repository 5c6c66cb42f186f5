/** Claims to seats from the answerer's side: letting somebody in, or turning them away. */

import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import type { ClaimNow, View } from "../api/types";
import { keysFor } from "../device/keyring";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { seatOf } from "../table/context";
import { useHostSeat } from "./hostSeat";
import { isFree } from "./seating";

const DOUBLE_TAP_MS = 800;
let answeredAt = 0;

export function answerClaim(id: string, claim: { id: string }, approved: boolean, token?: string) {
  return call(`/tables/${id}/claims/${claim.id}`, { token, method: "PUT", body: { approved } });
}

/** Shows a slip for each claim that this browser may answer. */
export function Claims({ id, view, claims }: { id: string; view: View; claims: ClaimNow[] }) {
  return claims.map((claim) => <Claim key={claim.id} id={id} view={view} claim={claim} />);
}

function Claim({ id, view, claim }: { id: string; view: View; claim: ClaimNow }) {
  const { attempt, error } = useAttempt();
  const { host, seats } = keysFor(id);
  const own = claim.seat === view.seat;
  const [shownAt] = useState(Date.now());
  const answer = (approved: boolean) => () => {
    // Answering one slides the next under the pointer, and its code has not been checked.
    if (shownAt < answeredAt && Date.now() - answeredAt < DOUBLE_TAP_MS) return;
    answeredAt = Date.now();
    attempt(() => answerClaim(id, claim, approved, own ? seats[claim.seat] : host));
  };
  const seat = seatOf(view, claim.seat);
  const hostSeat = useHostSeat(id, view, claim.id);
  let wants = `for ${own ? "your" : `${seat?.player ?? "a player"}'s`} seat`;
  let risk = "see its cards";
  if (seat && isFree(seat)) {
    wants = `to play ${seat.mentioned}`;
    risk = "read the hidden prep";
  } else if (hostSeat === claim.seat) {
    risk = "see its cards, and could take over as host";
  }
  return (
    <Slip
      head={`“${claim.name}” asks ${wants}.`}
      says={
        <>
          They would {risk}. Let them in only if they tell you the code{" "}
          <b class="code">{claim.code}</b>.
        </>
      }
    >
      {error && <Alarm>{error}</Alarm>}
      <Quiet onClick={answer(false)}>Turn them away</Quiet>
      <Main onClick={answer(true)}>Let them in</Main>
    </Slip>
  );
}
