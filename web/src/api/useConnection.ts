import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dropToken } from "../device/keyring";
import { Connection } from "./connection";

/**
 * Connects to a table while mounted, unless there is no token. Returns the latest state, and the
 * connection as `line`.
 */
export function useConnection(id: string, token: string | null) {
  const line = useMemo(() => new Connection(id, token ?? ""), [id, token]);
  const [, setNow] = useState(line.now);
  useLayoutEffect(() => {
    if (token === null) return;
    return line.open((now) => {
      // A revoked token left in the keyring would always be tried ahead of the good ones.
      if (now.shutOut?.status === 401) dropToken(id, token);
      setNow(now);
    });
  }, [line]);
  return { ...line.now, line };
}
