import { classes } from "../parts/words";
import { useTable } from "../table/context";
import { lastHeard } from "./news";
import { struckIn, voiceOf } from "./voices";
import { Worded } from "./wording";

/** Shows the journal's last lines on the table, for screens where the journal is in another tab. */
export function Latest() {
  const { view, board, entries, showTab } = useTable();
  const { said, lesson } = lastHeard(view, entries);
  const recent = entries.slice(-12);
  const struck = struckIn(recent);
  const standing = recent.filter(({ kind, seq }) => kind !== "shuffle" && !struck.has(seq));
  // A lesson is shown in full, which leaves room only for a turn in the story that followed it.
  const since = standing.filter(({ seq }) => seq > (said.at(-1)?.seq ?? 0));
  const told = lesson
    ? [...said, ...since.filter((entry) => voiceOf(entry, board) === "weighty")].slice(-2)
    : standing.slice(-5);
  if (!told.length) return null;
  return (
    <button
      type="button"
      class={classes("latest paper", lesson && "lesson")}
      onClick={() => showTab("story")}
    >
      <span class="unseen">Open the story. </span>
      {told.reverse().map((entry) => (
        <span key={entry.seq} class={voiceOf(entry, board) === "aside" ? undefined : "said"}>
          <Worded entry={entry} />{" "}
        </span>
      ))}
    </button>
  );
}
