import { Line } from "../parts/controls";
import { Panel, Section } from "../parts/Panel";
import { useForms, useTable } from "../table/context";

/** Every move that has no control of its own, and for each one that is shut, why. */
export function Drawer() {
  const { view, show, dismiss } = useTable();
  const all = Object.entries(view.verbs).map(([verb, now]) => ({ verb, ...now }));
  const listed = all.filter(({ prominence }) => prominence !== "own");
  const open = listed.filter(({ reason }) => reason === null);
  const shut = listed.filter(({ reason }) => reason !== null);
  // Fetched while the list is being read, so that a tap opens one at once.
  useForms(...open.map(({ verb }) => verb));
  // The order is that of each group's last verb, which leaves the game's own ahead of the common.
  const groups = [...new Set(listed.map(({ group }) => group).reverse())].reverse();

  const row = ({ verb, label, reason }: (typeof all)[number]) => (
    <Line key={verb} off={reason !== null} note={reason} onClick={() => show({ is: "move", verb })}>
      {label}
    </Line>
  );

  return (
    <Panel title="Every move" onClose={dismiss}>
      {[...new Set(["", ...groups])].map((heading) => {
        const rows = open.filter(({ group }) => group === heading).map(row);
        return (
          rows.length > 0 && (
            <Section key={heading} title={heading || "Now"}>
              <div class="shelf">{rows}</div>
            </Section>
          )
        );
      })}
      {Boolean(view.zones.discard?.count) && (
        <Line icon="table" onClick={() => show({ is: "discards" })}>
          Look through the discards
        </Line>
      )}
      {shut.length > 0 && (
        <details>
          <summary class="line">Not now, and why ({shut.length})</summary>
          {shut.map(row)}
        </details>
      )}
    </Panel>
  );
}
