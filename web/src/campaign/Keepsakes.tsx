import { useAttempt } from "../api/hooks";
import { download } from "../api/http";
import { Alarm, Line } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { useTable } from "../table/context";

export function Keepsakes() {
  const { id, view, line, dismiss } = useTable();
  const { attempt, error } = useAttempt();
  const file = (label: string, route: string, name: string, format: string) => (
    <Line
      icon="download"
      onClick={() =>
        attempt(() =>
          download(`${line.path}/${route}?format=${format}`, line.token, `${name}.${format}`),
        )
      }
    >
      {label}
    </Line>
  );
  const own = view.sheets[view.seat ?? ""];
  return (
    <Panel title="Download and print" onClose={dismiss}>
      <Alarm>{error}</Alarm>
      <section>
        <h3 class="cap">The story, as you saw it</h3>
        {file("As a web page", "story", view.name, "html")}
        {file("As Markdown", "story", view.name, "md")}
      </section>
      {own && (
        <section>
          <h3 class="cap">Your character, for another table</h3>
          {file("As YAML", `sheets/${view.seat}`, own.name, "yaml")}
          {file("As JSON", `sheets/${view.seat}`, own.name, "json")}
        </section>
      )}
      <section>
        <h3 class="cap">On paper</h3>
        <a class="line" href={`/t/${id}?print`}>
          <Icon name="sheet" />
          Index cards and name stands
        </a>
        <a class="line" href={`/rules/${view.game}`} target="_blank" rel="noreferrer">
          <Icon name="book" />
          The rules on one page
        </a>
      </section>
    </Panel>
  );
}
