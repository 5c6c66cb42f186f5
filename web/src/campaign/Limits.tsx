import { useAttempt } from "../api/hooks";
import { useNewLimit } from "../moves/NewLimit";
import { Alarm, Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { Acts } from "../table/Acts";
import { can, useTable } from "../table/context";

/** The panel that lists the table's lines and veils, and adds or removes one. */
export function Limits() {
  const { view, dismiss } = useTable();
  const { attempt, error } = useAttempt();
  const { fields, add, isTyping } = useNewLimit();
  return (
    <Panel title="Lines and veils" onClose={dismiss} onSubmit={() => attempt(add)}>
      <p class="soft">
        Nobody is told who added one. The table leaves both out of the scenes and sparks that it
        offers.
      </p>
      {fields}
      <Alarm>{error}</Alarm>
      {isTyping && <Main>Add it</Main>}
      {can(view, "wave_scene") && (
        <div class="wrap centred">
          <Acts on={["safety"]} />
        </div>
      )}
    </Panel>
  );
}
