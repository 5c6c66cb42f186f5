import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Notices } from "../api/types";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { useTable } from "../table/context";

/** Shows a slip to a player whose notices have stopped, since no notice could tell them. */
export function NoticesStopped() {
  const { view, line, show } = useTable();
  const { token } = line;
  const path = `${line.path}/notices`;
  const { data, current } = useFetched(view.seat ? token : null, () =>
    call<Notices>(path, { token }),
  );
  const [answeredFor, setAnsweredFor] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  if (!current || !data?.stopped || answeredFor === token || view.closed) return null;

  function turnOn() {
    setAnsweredFor(token);
    show({ is: "notices" });
  }
  async function doWithout() {
    await call(path, { token, method: "DELETE" });
    setAnsweredFor(token);
  }
  return (
    <Slip head="Your notices are off." says={error ?? data.stopped}>
      <Quiet onClick={turnOn}>Turn them on</Quiet>
      <Quiet onClick={() => attempt(doWithout)}>Do without</Quiet>
    </Slip>
  );
}
