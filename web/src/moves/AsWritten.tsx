import { NamesAreListed, Rich } from "../rich/Rich";
import { clausesFor } from "../table/calls";
import { isGameMaster, useTable } from "../table/context";
import type { Draft } from "../table/draft";

const MOST_CLAUSES = 4;

/** Quotes what the open scene says of a difficulty that its game master is being asked for. */
export function AsWritten({ draft }: { draft: Draft }) {
  const { view, lore } = useTable();
  const scene = lore.cards[view.staging.scene ?? ""];
  if (!scene || !isGameMaster(view)) return null;
  const slots = draft.slots.map(({ name }) => name);
  const clauses = clausesFor(`${scene.text}\n${scene.secret ?? ""}`, slots, view);
  if (!clauses.length) return null;
  return (
    <div class="as-written paper">
      <NamesAreListed.Provider value={true}>
        <Rich text={clauses.slice(0, MOST_CLAUSES).join(" ").replace(/;$/, ".")} of={scene} />
      </NamesAreListed.Provider>
    </div>
  );
}
