import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Reach } from "../api/types";
import { keysFor } from "../device/keyring";
import { Alarm, Quiet } from "../parts/controls";
import { ShareLink } from "../parts/ShareLink";
import { linkTo, replaceInvite, useInvite } from "../table/links";

/** Shows the invite link and who can reach it. A host who lacks the invite can make a new one. */
export function Invite({ id, reach }: { id: string; reach: Reach }) {
  const [made, setMade] = useState(0);
  const { invite, known } = useInvite(id, made);
  const { attempt, error } = useAttempt();
  const { host } = keysFor(id);
  if (!known) return null;
  if (!invite && !host)
    return <p>This browser does not hold the invite. Ask the host to send it.</p>;
  if (!invite) {
    return (
      <>
        <p>
          This browser does not hold the invite. A new one will replace the old; taken seats are not
          touched.
        </p>
        <Alarm>{error}</Alarm>
        <Quiet
          onClick={() =>
            attempt(() => replaceInvite(id, host as string).then(() => setMade(made + 1)))
          }
        >
          Make a new invite
        </Quiet>
      </>
    );
  }
  return (
    <>
      <ShareLink link={linkTo(reach, id, invite)} label="Invite link" />
      <p>
        <WhoCanReach {...reach} />
      </p>
      <p class="soft">It lets somebody join or watch, and shows nobody's cards.</p>
    </>
  );
}

function WhoCanReach({ audience, carrier, tunnel_down }: Reach) {
  if (tunnel_down) {
    return (
      <>
        <b>Friends elsewhere cannot reach the table just now.</b> The link will change here when the
        tunnel opens. The server's terminal says how that is going.
      </>
    );
  }
  if (audience === "anywhere") {
    return (
      <>
        <b>This link works from anywhere.</b>{" "}
        {carrier && `It passes through ${carrier}, and its address will be different next time.`}
      </>
    );
  }
  return (
    <>
      <b>This link works only on {audience === "machine" ? "this computer" : "your network"}.</b>{" "}
      For friends anywhere, start the server with <code>--share</code>
      {audience === "machine" && (
        <>
          ; for those on your network, <code>--lan</code> is enough
        </>
      )}
      .
    </>
  );
}
