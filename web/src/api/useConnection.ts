import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dropToken } from "../device/keyring";
import { Connection } from "./connection";

export function useConnection(id: string, token: string) {
  const line = useMemo(() => new Connection(id, token), [id, token]);
  const [, setNow] = useState(line.now);
  useLayoutEffect(
    () =>
      line.open((now) => {
        // A dead key left on the ring would be tried ahead of the good ones for ever.
        if (now.shutOut?.status === 401) dropToken(id, token);
        setNow(now);
      }),
    [line],
  );
  return { ...line.now, line };
}
