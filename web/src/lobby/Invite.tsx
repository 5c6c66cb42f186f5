import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { keysFor } from "../device/keyring";
import { Alarm, Quiet } from "../parts/controls";
import { ShareLink } from "../parts/ShareLink";
import { replaceInvite, useInvite, useLinks } from "./links";

export function Invite({ id, token }: { id: string; token: string }) {
  const links = useLinks(id, token);
  const [made, setMade] = useState(0);
  const { invite, known } = useInvite(id, made);
  const { attempt, error } = useAttempt();
  const { host } = keysFor(id);
  if (!links || !known) return null;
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
      <ShareLink link={links.to(invite)} label="Invite link" />
      <p class="soft">
        {links.reachable
          ? "Anybody with this link can take a free seat or watch. It shows nobody's cards."
          : "This link works only on this computer. For friends on your network, start the server with sixgun serve --lan."}
      </p>
    </>
  );
}
