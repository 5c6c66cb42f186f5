import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Seat, Seating } from "../api/types";
import { keysFor } from "../device/keyring";
import { chairName, isFree, shownSeats } from "../lobby/seating";
import { Alarm, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { useTable } from "../table/context";
import { Confirm, type Deed, HostDeeds, seatDeeds, signOthersOut } from "./Host";

/** Who sits where, practice partners, and what the host can do about lost links. */
export function Seats() {
  const table = useTable();
  const { id, view, board, line, dismiss } = table;
  const { token, path } = line;
  const { data } = useFetched(`${view.version}`, () => call<Seating>(`${path}/seats`, { token }));
  const [deed, setDeed] = useState<Deed | null>(null);
  const { attempt, error } = useAttempt();
  const { host } = keysFor(id);
  if (deed) return <Confirm deed={deed} onDone={() => setDeed(null)} />;

  function partner(seat: Seat) {
    const mine = seat.id === view.seat;
    if (!mine && seat.player && seat.partner !== "practice") return null;
    const [seatIt, sendItAway] = mine
      ? ["Play for me while I am away", "I am back"]
      : ["Seat a practice partner", "Send the partner away"];
    const how = seat.partner
      ? ({ method: "DELETE" } as const)
      : ({ method: "PUT", body: {} } as const);
    return (
      <Quiet
        onClick={() => attempt(() => call(`${path}/seats/${seat.id}/partner`, { token, ...how }))}
      >
        {seat.partner ? sendItAway : seatIt}
      </Quiet>
    );
  }

  const deedsFor = (seat: Seat) => [
    ...(seat.id === view.seat ? [signOthersOut(table, seat)] : []),
    ...(host && !isFree(seat) ? seatDeeds(table, host, seat) : []),
  ];

  return (
    <Panel title="Seats" onClose={dismiss}>
      <Alarm>{error}</Alarm>
      {shownSeats(view, data?.seats ?? []).map((seat) => (
        <section key={seat.id} class="seat-row">
          <div class="row">
            <Icon name={board.crest(seat.id)} class="crest" />
            <h3 class="grow">
              <b class="clip">{chairName(seat, board)}</b>
              <small class="soft clip">
                {seat.id === view.seat ? "You" : (seat.player ?? "Empty")}
                {seat.partner === "away" && " · away, with a partner standing in"}
                {seat.id !== view.seat && table.around.here.includes(seat.id) && " · here now"}
              </small>
            </h3>
          </div>
          <div class="wrap">
            {partner(seat)}
            {deedsFor(seat).map((each) => (
              <Quiet key={each.label} onClick={() => setDeed(each)}>
                {each.label}
              </Quiet>
            ))}
          </div>
        </section>
      ))}
      {host && <HostDeeds host={host} onPick={setDeed} />}
    </Panel>
  );
}
