import { useAttempt } from "../api/hooks";
import type { Args } from "../api/types";
import { useDraft } from "../device/drafts";
import { Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { can, useForms, useTable } from "../table/context";
import { HouseRules } from "./HouseRules";

/** The panel that shows a table's house rules, and changes them if this seat may. */
export function HouseRulesPanel() {
  const { view, line, dismiss, draftName } = useTable();
  const [changes = {}, setChanges] = useDraft<Args>(draftName("rules"), "sessionStorage");
  const { attempt, error } = useAttempt();
  const open = can(view, "change_rules");
  const [offer] = useForms("change_rules");
  // Unsaved changes are dropped, or next time they would look like the rules in force.
  const close = () => {
    setChanges(undefined);
    dismiss();
  };
  const save = () => line.send("change_rules", { changes }).then(close);
  return (
    <Panel
      title="House rules"
      onClose={close}
      onSubmit={() => attempt(save)}
      error={error}
      foot={
        open ? (
          <Main>Change the rules</Main>
        ) : (
          <p class="soft">{offer?.reason ?? "The game master can change these."}</p>
        )
      }
    >
      <HouseRules
        game={view.game}
        values={{ ...view.options, ...changes }}
        onChange={open ? (more) => setChanges({ ...changes, ...more }) : undefined}
      />
    </Panel>
  );
}
