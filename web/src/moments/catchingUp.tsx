/** Gives somebody who comes back a summary of what they missed, in the place of its moments. */

import { useEffect, useRef } from "preact/hooks";
import type { ConnectionState } from "../api/connection";
import type { Entry } from "../api/types";
import { recall, remember } from "../device/storage";
import { isToldOf, standing } from "../journal/entries";
import { Passages } from "../journal/Passage";
import { localTime } from "../parts/words";
import { isSolo, useTable } from "../table/context";
import type { Cue } from "../table/cue";
import { Page } from "./pieces";

/** The last journal entry that this browser showed, and when, in milliseconds since the epoch. */
interface Bookmark {
  seq: number;
  at: number;
}

const FRESH_MS = 20_000;
const SHORT_BREAK_MS = 20 * 60_000;
const LONG_BREAK_MS = 12 * 60 * 60_000;
const MOST_MOMENTS = 8;
const MOST_LINES = 4;

/** Keeps this seat's place in the journal, and calls `stage` with a summary when one is due. */
export function useCatchingUp(
  id: string,
  { view, entries, heard, missedThrough }: ConnectionState,
  cueOf: (entry: Entry) => Cue | undefined,
  stage: (entry: Entry, cue: Cue) => void,
): void {
  const last = entries.at(-1);
  useEffect(() => {
    function look() {
      // A phone that has just woken does not yet know what it missed.
      if (!view?.seat || !last || document.hidden || Date.now() - heard > FRESH_MS) return;
      const storageKey = `read.${id}.${isSolo(view) ? "solo" : view.seat}`;
      const kept = recall<Bookmark | null>(storageKey, null);
      remember(storageKey, { seq: last.seq, at: Date.now() });
      // A new device takes it that the seat has read up to its own last entry.
      const own = entries.findLast(({ seat }) => seat === view.seat);
      const mark = kept ?? (own && { seq: own.seq, at: Date.parse(own.at) });
      if (!mark) return;
      // Any other entry from no seat, such as a pause, is the host's or a safety tool's.
      const isPlay = ({ seat, kind }: Entry) => seat || ["scene", "narration"].includes(kind);
      const story = standing(entries).filter((it) => isPlay(it) && isToldOf(it));
      const missed = story.filter(({ seq }) => seq > mark.seq && seq <= missedThrough);
      const away = Date.now() - mark.at;
      const isDue = away > SHORT_BREAK_MS ? missed.length > 0 : kept && missed.some(cueOf);
      if (isDue) stage(last, summary("While you were away", missed, cueOf));
      else if (away > LONG_BREAK_MS && story.length) {
        stage(last, summary("Where you left off", story.slice(-MOST_LINES), cueOf));
      }
    }
    document.addEventListener("visibilitychange", look);
    look();
    return () => document.removeEventListener("visibilitychange", look);
  }, [last, heard]);
}

/** Returns the cue of a page that lists the latest moments and lines among these entries. */
function summary(title: string, entries: Entry[], cueOf: (entry: Entry) => unknown): Cue {
  const moments = entries.filter(cueOf).slice(-MOST_MOMENTS);
  const said = entries.filter(({ kind }) => kind === "say").slice(-MOST_LINES);
  const readOut = entries.filter(({ kind, data }) => kind === "narration" || data.opens_a_scene);
  const chosen = new Set([
    ...moments,
    ...said,
    ...readOut.slice(-MOST_LINES),
    ...entries.slice(-MOST_LINES),
  ]);
  const hasAnEpilogue = moments.some(({ kind }) => kind === "epilogue");
  const isARepeat = ({ kind }: Entry) => hasAnEpilogue && ["closing", "previously"].includes(kind);
  const told = entries.filter((it) => chosen.has(it) && !isARepeat(it));
  function Summary() {
    const { view } = useTable();
    const foot = useRef<HTMLParagraphElement>(null);
    // The latest is what must be answered, so a long page opens at its end.
    useEffect(() => {
      const page = foot.current?.parentElement;
      page?.scrollTo(0, page.scrollHeight);
    }, []);
    return (
      <Page title={title} since={told[0] && localTime(told[0].at)}>
        <ol class="passages">
          {told.length < entries.length && <li class="flourish">The rest is under Story</li>}
          <Passages entries={told} />
        </ol>
        <p ref={foot} class="centred asked-for">
          <b>{view.prompt}</b>
        </p>
      </Page>
    );
  }
  return { Draw: Summary, size: "whole", stays: 8_000, words: told.map(({ text }) => text).join() };
}
