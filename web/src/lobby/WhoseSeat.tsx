import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import { keysFor } from "../device/keyring";
import { recall, remember } from "../device/storage";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { seatOf, useTable } from "../table/context";
import { setHostSeat, useHostSeat } from "./hostSeat";

/**
 * Asks a host who has no seat of their own yet whether this one is theirs, or a friend's. It also
 * tells the server which seats' tokens the host's browser holds.
 */
export function WhoseSeat() {
  const { id, view, line } = useTable();
  const { host, seats } = keysFor(id);
  const tokens = Object.values(seats);
  useFetched(host && tokens.length ? `${host} ${tokens}` : null, () =>
    call(`${INTERNAL}${line.path}/held-tokens`, { token: host, body: { tokens } }),
  );
  return host && view.seat ? <OwnSeatQuestion seat={view.seat} /> : null;
}

function OwnSeatQuestion({ seat }: { seat: string }) {
  const { id, view, line } = useTable();
  const storageKey = `whose.${id}.${line.token.slice(0, 8)}`;
  const [answered, setAnswered] = useState(() => recall(storageKey, false));
  const hostSeat = useHostSeat(id, view, seat);
  const { attempt, error } = useAttempt();
  if (answered || hostSeat !== null) return null;
  function no() {
    remember(storageKey, true);
    setAnswered(true);
  }
  const yes = () => attempt(() => setHostSeat(id, seat).then(() => setAnswered(true)));
  return (
    <Slip
      head={`Are you ${seatOf(view, seat)?.player}?`}
      says={
        error ??
        "If you lose this device, any other in your own seat can sign it out and take over as host."
      }
    >
      <Quiet onClick={no}>Somebody else's seat</Quiet>
      <Quiet onClick={yes}>My own seat</Quiet>
    </Slip>
  );
}
