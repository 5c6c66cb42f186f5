import type { Offer } from "../api/types";
import { Line } from "../parts/controls";
import { Panel, Section } from "../parts/Panel";
import { useForms, useTable } from "../table/context";

/** The panel that lists every move without a control of its own, and why any is unavailable. */
export function Drawer() {
  const { view, online, show, dismiss } = useTable();
  const verbs = Object.keys(view.verbs).filter((verb) => view.verbs[verb]?.prominence !== "own");
  const offers = useForms(...verbs).filter((offer) => offer !== undefined);
  const hasAll = offers.length === verbs.length;
  // Nothing is listed until all have come, so that no row moves from under a finger.
  const listed = hasAll ? offers.map((it) => ({ ...it, group: view.verbs[it.verb]?.group })) : [];
  const open = listed.filter(({ enabled }) => enabled);
  const shut = listed.filter(({ enabled }) => !enabled);
  // The order is that of each group's last verb, which leaves the game's own ahead of the common.
  const groups = [...new Set(listed.map(({ group }) => group).reverse())].reverse();

  const row = ({ verb, label, reason }: Offer) => (
    <Line key={verb} off={reason !== null} note={reason} onClick={() => show({ is: "move", verb })}>
      {label}
    </Line>
  );

  return (
    <Panel title="Every move" onClose={dismiss}>
      {!hasAll && (
        <p class="soft centred" role="status">
          {online ? "One moment…" : "Waiting for the server to answer…"}
        </p>
      )}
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
      {hasAll && Boolean(view.zones.discard?.count) && (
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
