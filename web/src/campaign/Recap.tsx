import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { lastOwn } from "../journal/news";
import { Passage } from "../journal/Passage";
import { struckIn } from "../journal/voices";
import { Main } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { localTime } from "../parts/words";
import { useTable } from "../table/context";

/** The last journal entry that this browser showed, and when, in milliseconds since the epoch. */
interface Bookmark {
  seq: number;
  at: number;
}

const FRESH_MS = 20_000;
const SHORT_BREAK_MS = 20 * 60_000;
const LONG_BREAK_MS = 12 * 60 * 60_000;
const MAX_ENTRIES = 40;

/**
 * Opens a panel for somebody who returns. After a short break it shows the entries that they
 * missed; after a long one with nothing new, it shows the last few.
 */
export function Recap() {
  const { id, view, board, entries, heard } = useTable();
  const storageKey = `read.${id}.${view.seat}`;
  const last = entries.at(-1)?.seq ?? 0;
  const [left, setLeft] = useState<Bookmark | null>(null);

  useEffect(() => {
    function look() {
      // A phone that has just woken does not yet know what it missed.
      if (document.hidden || Date.now() - heard > FRESH_MS) return;
      const own = lastOwn(view, entries);
      const mark = recall(storageKey, own ? { seq: own.seq, at: Date.parse(own.at) } : null);
      const wait = mark && last > mark.seq ? SHORT_BREAK_MS : LONG_BREAK_MS;
      if (mark && last > 0 && Date.now() - mark.at > wait) setLeft(mark);
      remember(storageKey, { seq: last, at: Date.now() });
    }
    document.addEventListener("visibilitychange", look);
    look();
    return () => document.removeEventListener("visibilitychange", look);
  }, [last, heard]);

  if (!left) return null;
  const news = last > left.seq;
  const told = entries.filter(({ kind, seq }) => kind !== "shuffle" && (!news || seq > left.seq));
  const shown = told.slice(news ? -MAX_ENTRIES : -12);
  const struck = struckIn(told);
  return (
    <Panel
      title={news ? "While you were away" : "Where you left off"}
      onClose={() => setLeft(null)}
    >
      <ol class="passages paper clipping">
        {shown.length < told.length && news && <li class="flourish">The rest is in the journal</li>}
        {shown.flatMap((entry, at) => {
          const time = localTime(entry.at);
          const later =
            at === 0 || Date.parse(entry.at) - Date.parse(shown[at - 1]?.at ?? "") > SHORT_BREAK_MS;
          return [
            later && (
              <li key={time} class="flourish">
                {time}
              </li>
            ),
            <Passage key={entry.seq} entry={entry} board={board} struck={struck.has(entry.seq)} />,
          ];
        })}
      </ol>
      <p class="prompt centred">{view.prompt}</p>
      <Main onClick={() => setLeft(null)}>Back to the table</Main>
    </Panel>
  );
}
