import type { LoreEntry } from "../api/types";
import { Quiet } from "../parts/controls";
import { Heading, Ribbon } from "../parts/pieces";
import { useTable } from "../table/context";

/** Whether a prepared scene has been opened since the last result, which it then lies over. */
export function useNewScene(): boolean {
  const turns = ["scene", "outcome", "telling"];
  const last = useTable()
    .entries.slice(-40)
    .findLast(({ kind }) => turns.includes(kind));
  return Boolean(last?.data.lore);
}

/** Returns a card's name, or all its text if the name is only the start of that. */
function headingOf({ name, text }: LoreEntry): string {
  return name.endsWith("…") && text.startsWith(name.slice(0, -1)) ? text : name;
}

/** The middle of the table when nothing is laid out on it: the scene, and the last thing said. */
export function Idle() {
  const { view, board, entries, lore, wide, show, showTab } = useTable();
  if (!view.in_session) {
    return (
      <>
        <Ribbon>{view.session ? "Between sessions" : "The table is set"}</Ribbon>
        {view.playset && !view.session && (
          <Quiet onClick={() => showTab("lore")}>Look through the playset's cards</Quiet>
        )}
        {view.seat && view.setup.length > 0 && (
          <Quiet onClick={() => show({ is: "beginning" })}>Make the world</Quiet>
        )}
      </>
    );
  }
  const opened = lore.cards[view.staging.scene ?? ""];
  const campaign = view.name === board.title ? null : view.name;
  const said = wide && entries.slice(-12).findLast(({ kind }) => kind === "say");
  return (
    <>
      <Heading cap={`Session ${view.session}`} text={opened ? headingOf(opened) : campaign} />
      {said && (
        // It is in the journal too, so a screen reader has had it already.
        <p class="last-said paper" aria-hidden="true">
          <span class="cap clip">{String(said.data.speaker)}</span>
          <span dir="auto">{String(said.data.text)}</span>
        </p>
      )}
    </>
  );
}
