import "./Moment.css";
import { useEffect } from "preact/hooks";
import { Worded } from "../journal/wording";
import { Slip } from "../parts/Slip";
import { classes } from "../parts/words";
import { useTable } from "../table/context";
import type { Showing } from "../table/cue";
import { isInSuspense } from "./queue";

const SKIPPING_KEYS = ["Escape", "Enter", " "];
/** What keeps its own keys during a moment. Any other control is hidden beneath it. */
const STILL_IN_USE = ".bar, .tabs, .beside .side, .moment button, input, textarea";

/** Draws the moment that is playing, if this is its place. A tap anywhere on it skips it. */
export function Moment({ place }: { place: "room" | "felt" }) {
  const { view, moment } = useTable();
  const isHere = moment?.place === place;
  useEffect(() => {
    if (!isHere) return;
    function onKey(event: KeyboardEvent) {
      const isCovered = place === "room" && !(event.target as Element).closest(STILL_IN_USE);
      if (event.key !== "Escape" && !(isCovered && SKIPPING_KEYS.includes(event.key))) return;
      event.preventDefault();
      moment?.skip();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [isHere]);
  if (!isHere) return null;
  const { entry, cue, beat, isLeaving, skip } = moment;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window.
    <section
      key={entry.seq}
      class={classes("moment", `over-the-${place}`, isLeaving && "leaving")}
      aria-label="A moment"
      onClick={({ target }) => (target as Element).closest("button, a") || skip()}
    >
      <div class="staged">
        <cue.Draw entry={entry} beat={beat} />
      </div>
      {view.seat && place === "room" && (
        <button type="button" class="skip" onClick={skip}>
          Tap to go on
        </button>
      )}
    </section>
  );
}

/** Tells of the moment in a line, for somebody who is typing or has a panel open. */
export function MomentSlip() {
  const { moment } = useTable();
  if (moment?.place !== "slip" || !isOver(moment)) return null;
  return (
    <Slip class="latest" onClose={moment.skip}>
      <span class="line-of-story two-lines">
        <Worded entry={moment.entry} />
      </span>
    </Slip>
  );
}

const isOver = (moment: Showing) => !isInSuspense(moment) && !moment.isLeaving;
