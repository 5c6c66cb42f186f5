/** The slips that bring the journal's last lines to a screen where it is out of sight. */

import { useEffect, useState } from "preact/hooks";
import type { Entry, View } from "../api/types";
import { isPrivate, isToldOf, ROUTINE, standing } from "../journal/entries";
import { Worded } from "../journal/wording";
import { Slip } from "../parts/Slip";
import { isAloud, seatOf, useTable } from "../table/context";

const RECENT = 24;
const TALK_STAYS_MS = 7_000;
/** The kinds of entry that the felt shows by itself, or that are too long for a line. */
const SEEN_ELSEWHERE = ["outcome", "scene", "session", "hurt", "previously", "epilogue"];
/** The kinds of entry that answer their own sender, who would otherwise not see the answer. */
const ANSWERS = ["oracle", "power"];

/** Returns the last entry that is news to this seat. While it waits on others, card play counts. */
function latestFor(view: View, entries: Entry[]): Entry | undefined {
  const isWaiting = view.pending && !view.next.step;
  const isAskedOfMe = ({ kind, data }: Entry) => kind === "fish" && data.ask === view.seat;
  const latest = standing(entries.slice(-RECENT)).findLast((entry) =>
    isWaiting ? !ROUTINE.includes(entry.kind) && entry.seat : isToldOf(entry) || isAskedOfMe(entry),
  );
  // An adventure's own entries are on the felt.
  if (view.adventure && !latest?.seat && latest?.kind !== "limit") return undefined;
  if (!latest || SEEN_ELSEWHERE.includes(latest.kind) || isPrivate(latest)) return undefined;
  return latest.seat !== view.seat || ANSWERS.includes(latest.kind) ? latest : undefined;
}

/**
 * Shows the latest line of the story. A `passing` one shows only what has just been said, and for a
 * few seconds. Any other stays until the player has a move to make.
 */
export function Latest({ passing }: { passing?: boolean }) {
  const { view, entries, page, showTab } = useTable();
  const [heard, setHeard] = useState(entries.at(-1)?.seq ?? 0);
  const entry = latestFor(view, entries);
  useEffect(() => {
    if (!entry || !passing) return;
    const timer = setTimeout(() => setHeard(entry.seq), TALK_STAYS_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  if (!entry) return null;
  // A typed table's talk is on the scene's page already.
  const isTalk = entry.kind === "say" && (page !== "scene" || isAloud(view));
  const isUrgent = entry.seq > heard && (isTalk || ["limit", ...ANSWERS].includes(entry.kind));
  if (passing ? !isUrgent : view.next.step && entry.kind !== "power") return null;
  return (
    <button type="button" class="slip latest paper" onClick={() => showTab("story")}>
      <span class="unseen">Open the story. </span>
      <span class="line-of-story two-lines">
        <Worded entry={entry} />
      </span>
    </button>
  );
}

/** Shows in full what a practice partner has said in this scene, since this seat last acted. */
export function Lesson() {
  const { view, entries } = useTable();
  const [heard, setHeard] = useState(0);
  const recent = standing(entries.slice(-RECENT));
  const last = recent.findLastIndex(({ seat, kind }) => seat === view.seat || kind === "scene");
  const since = recent.slice(last + 1);
  const lesson = since.findLast(
    ({ kind, seat }) => kind === "say" && seatOf(view, seat)?.partner === "practice",
  );
  if (!lesson || lesson.seq <= heard) return null;
  return (
    <Slip class="lesson" onClose={() => setHeard(lesson.seq)}>
      <p>{String(lesson.data.text)}</p>
    </Slip>
  );
}
