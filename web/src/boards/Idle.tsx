/** What every board shows in the middle of the table when no move is under way. */

import type { LoreEntry } from "../api/types";
import { Quiet } from "../parts/controls";
import { Heading, Ribbon } from "../parts/pieces";
import { useTable } from "../table/context";

/** Returns whether a scene was opened after the last result, which it then replaces. */
export function useNewScene(): boolean {
  const kinds = ["scene", "outcome", "telling"];
  const last = useTable()
    .entries.slice(-40)
    .findLast(({ kind }) => kinds.includes(kind));
  return Boolean(last?.data.lore);
}

/** Returns a card's name, or all its text if the name is only the start of that. */
function headingOf({ name, text }: LoreEntry): string {
  return name.endsWith("…") && text.startsWith(name.slice(0, -1)) ? text : name;
}

/** Shows the scene's heading, or a ribbon when no session is running. */
export function Idle() {
  const { view, board, lore, show, showTab } = useTable();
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
  return <Heading cap={`Session ${view.session}`} text={opened ? headingOf(opened) : campaign} />;
}
