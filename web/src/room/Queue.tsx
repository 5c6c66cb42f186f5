/** The screen's one queue of things that ask for attention. */

import { UndoRequest } from "../campaign/Safety";
import { Claims } from "../lobby/Claims";
import { WhoseSeat } from "../lobby/WhoseSeat";
import { SparkSlip } from "../lore/SparkSlip";
import { Latest, Lesson } from "../moments/Latest";
import { MomentSlip } from "../moments/Moment";
import { Unread } from "../moments/Unread";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { myMove, type Tab, useTable } from "../table/context";
import { Doubts } from "./Doubts";
import { ConnectionSlips, SeatSlips } from "./Slips";

interface Props {
  tv: boolean;
  /** The tab that is in sight, beside the table or instead of it. */
  tab: Tab;
  /** Whether a panel is open, which then shows the urgent slips itself. */
  isCovered: boolean;
}

/**
 * Lists every slip that is due, the most pressing first. Only the first is shown, and none while a
 * moment is staged. It has a row of its own above the table, so it covers nothing.
 */
export function Queue({ tv, tab, isCovered }: Props) {
  const { view, board, beside, moment, showTab } = useTable();
  const isHalted = view.paused || view.closed;
  const isAtTheTable = (beside || tab === "table") && !isHalted;
  return (
    <div class="slips" hidden={Boolean(moment && moment.place !== "slip" && !moment.isLeaving)}>
      {!isCovered && <UrgentSlips tv={tv} />}
      <ConnectionSlips />
      {!isHalted && <UndoRequest />}
      {!isAtTheTable && !isHalted && myMove(view) && (
        <Slip class="reminder">
          <p>{view.prompt}</p>
          <Quiet onClick={() => showTab("table")}>Your move</Quiet>
        </Slip>
      )}
      {view.seat && <Unread />}
      <SparkSlip />
      {isAtTheTable && <Lesson />}
      {tab !== "story" && <Latest passing />}
      <SeatSlips tv={tv} />
      {isAtTheTable && board.Slips && <board.Slips />}
      <WhoseSeat />
      {isAtTheTable && !beside && <Latest />}
    </div>
  );
}

/** The slips that cannot wait for a panel to be closed. */
export function UrgentSlips({ tv }: { tv: boolean }) {
  const { id, view, around } = useTable();
  return (
    <>
      <MomentSlip />
      <Doubts />
      {!tv && <Claims id={id} view={view} claims={around.claims} />}
    </>
  );
}
