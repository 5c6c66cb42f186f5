import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args } from "../api/types";
import { Alarm, Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { offerOf, useTable } from "../table/context";
import { HouseRules } from "./HouseRules";

export function HouseRulesPanel() {
  const { view, line, dismiss } = useTable();
  const [changes, setChanges] = useState<Args>({});
  const { attempt, error } = useAttempt();
  const offer = offerOf(view, "change_rules");
  const save = () => line.send("change_rules", { changes }).then(dismiss);
  return (
    <Panel
      title="House rules"
      onClose={dismiss}
      onSubmit={() => attempt(save)}
      foot={
        <>
          <Alarm>{error}</Alarm>
          {offer?.enabled ? (
            <Main>Change the rules</Main>
          ) : (
            <p class="soft">{offer?.reason ?? "The game master can change these."}</p>
          )}
        </>
      }
    >
      <HouseRules
        game={view.game}
        values={{ ...view.options, ...changes }}
        onChange={offer?.enabled ? (more) => setChanges({ ...changes, ...more }) : undefined}
      />
    </Panel>
  );
}
