import { useEffect, useState } from "preact/hooks";
import { Qr } from "../parts/Qr";
import { useTable } from "../table/context";
import { linkTo, useInvite } from "../table/links";

const RECHECK_MS = 5_000;

/** Shows the invite's QR code on the shared screen, for as long as the invite works. */
export function JoinCorner() {
  const { id, view, around, online } = useTable();
  // The host can replace the invite from any device, and nothing tells the table.
  const [checks, setChecks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setChecks((n) => n + 1), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const { invite } = useInvite(id, checks);
  if (!invite || view.closed || !online) return null;
  return (
    <div class="join-corner paper">
      <Qr text={linkTo(around.reach, id, invite)} label="QR code: join this table" />
      <p class="display">Scan to join</p>
    </div>
  );
}
