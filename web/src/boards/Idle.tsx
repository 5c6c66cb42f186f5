import { Heading, Ribbon } from "../parts/pieces";
import { useTable } from "../table/context";

/** The middle of the table when nothing is laid out on it: the scene, and the last thing said. */
export function Idle() {
  const { view, board, entries, wide } = useTable();
  if (!view.in_session) {
    return <Ribbon>{view.session ? "Between sessions" : "The table is set"}</Ribbon>;
  }
  const campaign = view.name === board.title ? null : view.name;
  const said = wide && entries.slice(-12).findLast(({ kind }) => kind === "say");
  return (
    <>
      <Heading cap={`Session ${view.session}`} text={view.story.scene ?? campaign} />
      {said && (
        // It is in the journal too, so a screen reader has had it already.
        <p class="last-said paper" aria-hidden="true">
          <span class="cap clip">{String(said.data.speaker)}</span>
          <span>{String(said.data.text)}</span>
        </p>
      )}
    </>
  );
}
