/** What the host can do to the table and its seats, and the panel that confirms each action. */

import { useState } from "preact/hooks";
import { keysSaved } from "../api/cookie";
import { useAttempt } from "../api/hooks";
import { call, download } from "../api/http";
import type { Seat, SeatTaken } from "../api/types";
import { forget } from "../device/keyring";
import { Alarm, Line, Main } from "../parts/controls";
import type { IconName } from "../parts/Icon";
import { Panel, Section } from "../parts/Panel";
import { ShareLink } from "../parts/ShareLink";
import { type AtTable, useTable } from "../table/context";
import { linkTo, replaceInvite } from "../table/links";

/** A sensitive action, which is explained and then confirmed before it runs. */
export interface Action {
  label: string;
  warning: string;
  /** Does the action. If it resolves to a token, that is shown as a link to share. */
  act: () => Promise<unknown>;
  /** Whether that token opens a seat, so that the host is offered to open it here. */
  opensASeat?: boolean;
  /** An optional step to take first, such as an export, offered beside the confirmation. */
  first?: { label: string; act: () => Promise<unknown> };
}

/** Returns what the host can do to a taken seat: free it, or give another's seat a new link. */
export function seatActions({ view, line }: AtTable, token: string, seat: Seat): Action[] {
  const path = `${line.path}/seats/${seat.id}`;
  const reissue: Action = {
    label: "Make a new link",
    warning: `For when ${seat.player} has lost the seat. The old link stops working, the new one shows their cards, and everybody is told.`,
    act: async () => (await call<SeatTaken>(`${path}/link`, { token, method: "POST" })).token,
    opensASeat: true,
  };
  return [
    ...(seat.id === view.seat ? [] : [reissue]),
    {
      label: "Free the seat",
      warning: `${seat.player}'s link stops working, and everybody is told. Whoever sits down next gets the character and the cards, but not the private notes, whispers or a player's hidden lore.`,
      act: () => call(path, { token, method: "DELETE" }),
    },
  ];
}

/** Lists what the host can do to the whole table. `host` is the host's token. */
export function HostActions({
  host: token,
  onPick,
}: {
  host: string;
  onPick: (action: Action) => void;
}) {
  const { id, view, line } = useTable();
  const { path } = line;
  const exportTable = () => download(`${path}/export`, token, `${view.name}.sixgun.json`, "POST");
  const actions: (Action & { icon: IconName })[] = [
    {
      icon: "lock",
      label: "Show the host link",
      warning:
        "Whoever has this link runs the table. Keep a copy somewhere safe: it gets every lost seat back.",
      act: async () => token,
    },
    {
      icon: "qr",
      label: "Replace the invite",
      warning:
        "The old invite stops working, for watchers and televisions too. Taken seats are not touched.",
      act: () => replaceInvite(id, token),
    },
    {
      icon: "download",
      label: "Export the whole table",
      warning:
        "One file that opens on any Sixgun server. It shows every hand and hidden card, so the journal will say that you made it.",
      act: exportTable,
    },
    {
      icon: "lock",
      label: view.closed ? "Open the table again" : "Close the table",
      warning:
        "A closed table can be read and downloaded, but not played, and its free seats cannot be taken.",
      act: () => call(`${path}/closed`, { token, method: "PUT", body: { closed: !view.closed } }),
    },
    {
      icon: "tombstone",
      label: "Delete the table",
      warning:
        "The campaign, its sheets and its journal are gone for everybody, and from the server's backups too. Only an export can bring it back.",
      first: { label: "Export it first", act: exportTable },
      act: async () => {
        await call(path, { token, method: "DELETE" });
        forget(id);
        await keysSaved();
        location.assign("/");
      },
    },
  ];
  return (
    <Section title="As the host">
      {actions.map((action) => (
        <Line key={action.label} icon={action.icon} onClick={() => onPick(action)}>
          {action.label}
        </Line>
      ))}
    </Section>
  );
}

/** The panel that shows an action's warning, and runs the action once it is confirmed. */
export function Confirm({ action, onDone }: { action: Action; onDone: () => void }) {
  const { id, around } = useTable();
  const [token, setToken] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  const { first } = action;
  async function act() {
    const result = await action.act();
    if (typeof result === "string") setToken(result);
    else onDone();
  }
  return (
    <Panel title={action.label} onClose={onDone}>
      {token && <ShareLink link={linkTo(around.reach, id, token)} label="The link" />}
      <p>{action.warning}</p>
      {token && action.opensASeat && (
        <a class="quiet" href={`/t/${id}#${token}`}>
          It is my seat: open it here
        </a>
      )}
      {first && (
        <Line icon="download" onClick={() => attempt(first.act)}>
          {first.label}
        </Line>
      )}
      <Alarm>{error}</Alarm>
      {!token && <Main onClick={() => attempt(act)}>{action.label}</Main>}
    </Panel>
  );
}
