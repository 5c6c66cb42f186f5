import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import { NoticesStopped } from "../campaign/NoticesStopped";
import { keepsNothing } from "../device/storage";
import { NewAddress } from "../lobby/NewAddress";
import { NO_SOCKETS } from "../lobby/Notice";
import { Stranded } from "../lobby/Stranded";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { seatOf, useTable } from "../table/context";

/** Shows notices about the way to the server, and about a restore. */
export function ConnectionSlips() {
  const { blocked, restores, tv } = useTable();
  return (
    <>
      {blocked ? <Slip head="Live play cannot get through." says={NO_SOCKETS} /> : <Stranded />}
      {restores > 0 && !tv && (
        <DismissibleSlip
          key={restores}
          head="The table was restored from a backup."
          says="This is how it stands now."
        />
      )}
    </>
  );
}

/** Shows notices about the player's own seat, and the table's address. */
export function SeatSlips() {
  const { id, view, around, show } = useTable();
  return (
    <>
      {view.seat && keepsNothing() && (
        <DismissibleSlip
          head="This browser keeps nothing."
          says="Bookmark this page and keep it to yourself: its address is your seat."
        />
      )}
      <NewAddress id={id} reach={around.reach} onShow={() => show({ is: "seats" })} />
      <NoticesStopped />
      <StandIn />
    </>
  );
}

function DismissibleSlip(words: { head: string; says: string }) {
  const [read, setRead] = useState(false);
  return read ? null : (
    <Slip {...words}>
      <Quiet onClick={() => setRead(true)}>Got it</Quiet>
    </Slip>
  );
}

/** Tells a player that a partner is playing their seat, and lets them take it back. */
function StandIn() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  if (seatOf(view, view.seat)?.partner !== "away" || view.closed) return null;
  const path = `${line.path}/seats/${view.seat}/partner`;
  return (
    <Slip head="A partner is playing for you." says={error}>
      <Quiet onClick={() => attempt(() => call(path, { token: line.token, method: "DELETE" }))}>
        I am back
      </Quiet>
    </Slip>
  );
}
