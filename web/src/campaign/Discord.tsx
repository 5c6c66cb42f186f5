import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { Binding, BindingCode } from "../api/types";
import { keysFor } from "../device/keyring";
import { Alarm, Line } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { ToCopy } from "../parts/ShareLink";
import { useTable } from "../table/context";

const FOR_THE_TABLE =
  "In the channel or thread that you want, type /sixgun, press Bring one from the browser, and paste this into the box.";
const FOR_A_SEAT =
  "In the table's channel, press My hand and then I have a code, and paste this into the box.";

/**
 * The panel that makes one-time codes to link the table to a Discord channel, or a seat to its
 * player's Discord account.
 */
export function Discord() {
  const { id, view, line, dismiss } = useTable();
  const { host } = keysFor(id);
  const path = `${INTERNAL}${line.path}/discord`;
  const { data } = useFetched(`${view.version}`, () => call<Binding>(path, { token: line.token }));
  const [made, setMade] = useState<(BindingCode & { how: string }) | null>(null);
  const { attempt, error } = useAttempt();
  const make = (token: string, how: string) => () =>
    attempt(
      async () => setMade({ ...(await call<BindingCode>(path, { token, method: "POST" })), how }),
      how,
    );

  if (made) {
    return (
      <Panel key="code" title="Your code" onClose={() => setMade(null)}>
        <p>{made.how}</p>
        <ToCopy text={made.code} label="The code" />
        <p class="soft">
          It works once, within {Math.ceil(made.seconds / 60)} minutes. Never send it as a message:
          whoever uses it takes your place.
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Play in Discord" onClose={dismiss}>
      {data && (
        <p>
          {data.bound
            ? "This table is in a Discord channel. Anybody who reads it can watch, and take a free seat."
            : `${host ? "You" : "The host"} can bring this table into a Discord channel, where friends play it with buttons. Whoever runs this server must have set up its bot, or Discord will not know /sixgun.`}
        </p>
      )}
      <Alarm>{error}</Alarm>
      {data?.bound && view.seat && (
        <Line icon="next" onClick={make(line.token, FOR_A_SEAT)}>
          Play my seat there too
        </Line>
      )}
      {data && host && (
        <Line icon="people" onClick={make(host, FOR_THE_TABLE)}>
          {data.bound ? "Move the table to another channel" : "Bring the table into a channel"}
        </Line>
      )}
      {data?.bound && host && (
        <Line
          icon="lock"
          onClick={() => attempt(() => call(path, { token: host, method: "DELETE" }))}
        >
          Take the table out of Discord
        </Line>
      )}
    </Panel>
  );
}
