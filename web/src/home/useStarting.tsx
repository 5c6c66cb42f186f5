import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { isRefusal, reasonFor } from "../api/http";
import { later } from "../parts/later";

type Action = () => Promise<unknown>;

const Password = later(() => import("./refusals").then((it) => it.Password));
const NotFromHere = later(() => import("./refusals").then((it) => it.NotFromHere));

/**
 * Returns `start`, which runs a request that creates a table, and its `error`. The caller renders
 * `asking`: a panel that asks for the server's password and retries, or says why it refused.
 */
export function useStarting() {
  const { attempt, error } = useAttempt();
  const [locked, setLocked] = useState<{ action: Action } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const start = (action: Action) =>
    attempt(() =>
      action().catch((failure) => {
        if (isRefusal(failure, 401)) setLocked({ action });
        else if (isRefusal(failure, 403)) setRefusal(reasonFor(failure));
        else throw failure;
      }),
    );
  const asking = (
    <>
      {locked && <Password action={locked.action} onClose={() => setLocked(null)} />}
      {refusal && <NotFromHere why={refusal} onClose={() => setRefusal(null)} />}
    </>
  );
  return { start, error, asking };
}
