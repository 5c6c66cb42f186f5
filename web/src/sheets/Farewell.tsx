import { useAttempt } from "../api/hooks";
import { download } from "../api/http";
import { Alarm, Quiet } from "../parts/controls";
import { nameOf, useForms, useTable } from "../table/context";

/** Warns that a played character is about to be replaced, and offers to download a copy. */
export function Farewell() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const warning = useForms("take_character")[0]?.warning;
  if (!warning) return null;
  const name = nameOf(view, view.seat);
  const keep = () => download(`${line.path}/sheets/${view.seat}`, line.token, `${name}.yaml`);
  return (
    <div class="row spaced">
      <small class="soft">{warning}</small>
      <Quiet onClick={() => attempt(keep)}>Keep a copy</Quiet>
      <Alarm>{error}</Alarm>
    </div>
  );
}
