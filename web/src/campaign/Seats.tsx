import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Seat, Seating } from "../api/types";
import { keysFor } from "../device/keyring";
import { setHostSeat, useHostSeat } from "../lobby/hostSeat";
import { Invite } from "../lobby/Invite";
import { chairName, isFree, shownSeats } from "../lobby/seating";
import { signOthersOut } from "../lobby/signingOut";
import { Alarm, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { ShareLink } from "../parts/ShareLink";
import { useTable } from "../table/context";
import { linkTo } from "../table/links";
import { Devices, type Shared } from "./Devices";
import { type Action, Confirm, HostActions, seatActions } from "./Host";

/** The one panel for getting to the table: the invite, other devices, the seats and hosting. */
export function Seats() {
  const table = useTable();
  const { id, view, board, line, dismiss, switchSeat } = table;
  const { token, path } = line;
  const { data } = useFetched(`${view.version}`, () => call<Seating>(`${path}/seats`, { token }));
  const [action, setAction] = useState<Action | null>(null);
  const [shared, share] = useState<Shared | null>(null);
  const { attempt, error } = useAttempt();
  const { host, seats: held } = keysFor(id);
  const hostSeat = useHostSeat(id, view);
  if (action) return <Confirm action={action} onDone={() => setAction(null)} />;
  if (shared) {
    const link = linkTo(table.around.reach, id, shared.secret, shared.query);
    return (
      <Panel key="shared" title={shared.title} onClose={() => share(null)}>
        <ShareLink link={link} label={shared.title} />
        <p class="soft">{shared.advice}</p>
      </Panel>
    );
  }

  function partnerButton(seat: Seat) {
    const mine = seat.id === view.seat;
    if (!mine && seat.player && seat.partner !== "practice") return null;
    if (!host && !seat.player && data?.needs_host?.includes(seat.id)) return null;
    const [seatIt, sendItAway] = mine
      ? ["Play for me while I am away", "I am back"]
      : ["Seat a practice partner", "Send the partner away"];
    const how = seat.partner
      ? ({ method: "DELETE" } as const)
      : ({ method: "PUT", body: {} } as const);
    const asking = { token: mine ? token : (host ?? token), ...how };
    return (
      <Quiet
        onClick={() => attempt(() => call(`${path}/seats/${seat.id}/partner`, asking), seat.id)}
      >
        {seat.partner ? sendItAway : seatIt}
      </Quiet>
    );
  }

  const signOut: Action = {
    label: "Sign out my other devices",
    warning:
      host || (view.seat && hostSeat === view.seat)
        ? "For a lost device, or a link that somebody else has. Only this device stays in your seat, and only it is the host. Any other seat that you opened as the host is signed out, and so is your Discord. The invite is replaced, your notices and the story mirror stop, and everybody is told."
        : "For a lost device, or a link that somebody else has. Only this device stays in your seat, your notices stop, and everybody is told. The host's devices are not touched.",
    async act() {
      await signOthersOut(id, view.seat, token);
      switchSeat(view.seat ?? undefined);
    },
  };

  const whoseSeat = (seat: Seat): Action =>
    seat.id === hostSeat
      ? {
          label: "This is not my seat",
          warning: `${seat.player}'s devices will no longer be able to sign the host out.`,
          act: () => setHostSeat(id, null),
        }
      : {
          label: "This is my own seat",
          warning: `Only if you are ${seat.player}. Any device in that seat will be able to sign this one out and take over as host, which is what you need if this one is lost.`,
          act: () => setHostSeat(id, seat.id),
        };

  function actionsFor(seat: Seat): Action[] {
    const actions = seat.id === view.seat ? [signOut] : [];
    if (!host || isFree(seat)) return actions;
    actions.push(...seatActions(table, host, seat));
    if (hostSeat === null || hostSeat === seat.id) actions.push(whoseSeat(seat));
    return actions;
  }

  return (
    <Panel title="Invites, seats and devices" onClose={dismiss}>
      <Invite id={id} reach={table.around.reach} />
      <Devices onShare={share} />
      <h3 class="cap">Seats</h3>
      <Alarm>{error}</Alarm>
      {shownSeats(view, data?.seats ?? []).map((seat) => (
        <section key={seat.id} class="seat-row">
          <div class="row">
            <Icon name={board.crest(seat.id)} class="crest" />
            <h3 class="grow">
              <b class="clip">{chairName(seat, board)}</b>
              <small class="soft clip">
                {seat.id === view.seat ? "You" : (seat.player ?? "Empty")}
                {seat.id === hostSeat && " · the host"}
                {seat.partner === "away" && " · away, with a partner standing in"}
                {seat.id !== view.seat && table.around.here.includes(seat.id) && " · here now"}
              </small>
            </h3>
          </div>
          <div class="wrap">
            {seat.id in held && seat.id !== view.seat && (
              <Quiet onClick={() => switchSeat(seat.id)}>Switch to {seat.name}</Quiet>
            )}
            {partnerButton(seat)}
            {actionsFor(seat).map((each) => (
              <Quiet key={each.label} onClick={() => setAction(each)}>
                {each.label}
              </Quiet>
            ))}
          </div>
        </section>
      ))}
      {host && !view.seat && <Quiet onClick={() => setAction(signOut)}>{signOut.label}</Quiet>}
      {host && <HostActions host={host} onPick={setAction} />}
    </Panel>
  );
}
