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
import { myMove, useTable } from "../table/context";
import { Doubts } from "./Doubts";
import { ConnectionSlips, SeatSlips } from "./Slips";

/**
 * Lists every slip that is due, the most pressing first. Only the first is shown, and none while a
 * moment is staged. It has a row of its own above the table, so it covers nothing. While a panel
 * `isCovering` the page, that shows the urgent ones itself.
 */
export function Queue({ isCovering }: { isCovering: boolean }) {
  const { view, board, beside, tv, page, moment, showTab } = useTable();
  if (tv) {
    return (
      <div class="slips">
        <ConnectionSlips />
      </div>
    );
  }
  const isHalted = view.paused || view.closed;
  const isAtTheTable = (beside || page === "table") && !isHalted;
  return (
    <div class="slips" hidden={Boolean(moment && moment.place !== "slip" && !moment.isLeaving)}>
      {!isCovering && <UrgentSlips />}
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
      {page !== "story" && <Latest passing />}
      <SeatSlips />
      {isAtTheTable && board.Slips && <board.Slips />}
      <WhoseSeat />
      {isAtTheTable && !beside && <Latest />}
    </div>
  );
}

/** The slips that cannot wait for a panel to be closed. */
export function UrgentSlips() {
  const { id, view, around } = useTable();
  return (
    <>
      <MomentSlip />
      <Doubts />
      <Claims id={id} view={view} claims={around.claims} />
    </>
  );
}
