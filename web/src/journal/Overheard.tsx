import { useEffect, useState } from "preact/hooks";
import { classes } from "../parts/words";
import { useTable } from "../table/context";
import { lastHeard } from "./news";

const TALK_STAYS_MS = 6000;

/**
 * Shows what somebody else just said, over the table, for a phone in mid-move. Talk goes after a
 * few seconds; a practice partner's lesson stays until it is tapped.
 */
export function Overheard() {
  const { view, entries } = useTable();
  const [heard, setHeard] = useState(0);
  const { said, lesson } = lastHeard(view, entries);
  const [arrived] = useState(entries.at(-1)?.seq ?? 0);
  const last = said.at(-1)?.seq ?? 0;
  useEffect(() => {
    if (lesson) return;
    const timer = setTimeout(() => setHeard(last), TALK_STAYS_MS);
    return () => clearTimeout(timer);
  }, [last]);
  const unheard = said.filter(({ seq }) => seq > (lesson ? heard : Math.max(heard, arrived)));
  if (!unheard.length) return null;
  return (
    <button
      type="button"
      class={classes("overheard paper", lesson && "lesson")}
      onClick={() => setHeard(last)}
    >
      {unheard.map(({ seq, text }) => (
        <span key={seq}>{text} </span>
      ))}
      {lesson && <b>Got it</b>}
    </button>
  );
}
