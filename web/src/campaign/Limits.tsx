import { Main, Tool } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { can, useTable } from "../table/context";

/** The panel that lists the table's lines and veils, and adds or removes one. */
export function Limits() {
  const { view, show, dismiss } = useTable();
  const { lines, veils } = view.story;
  const limit = (kind: string) => (text: string) => (
    <li key={kind + text} class="row">
      <span class="grow">
        <b>{kind}:</b> {text}
      </span>
      {can(view, "remove_limit") && (
        <Tool
          icon="cross"
          label={`Remove: ${text}`}
          onClick={() => show({ is: "move", verb: "remove_limit", args: { text } })}
        />
      )}
    </li>
  );
  return (
    <Panel title="Lines and veils" onClose={dismiss}>
      <p class="soft">
        A line stays out of the story. A veil happens out of sight. Nobody is told who added one.
      </p>
      <ul>{[...lines.map(limit("Line")), ...veils.map(limit("Veil"))]}</ul>
      {can(view, "add_limit") && (
        <Main onClick={() => show({ is: "move", verb: "add_limit" })}>Add a line or a veil</Main>
      )}
    </Panel>
  );
}
