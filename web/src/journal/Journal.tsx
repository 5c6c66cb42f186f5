import "./Journal.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { INITIAL_ENTRIES } from "../api/connection";
import { useAttempt } from "../api/hooks";
import type { Entry } from "../api/types";
import { Alarm, Quiet, Tool } from "../parts/controls";
import { count } from "../parts/words";
import { useTable } from "../table/context";
import { isToldOf, markedIn, ROUTINE, struckIn, wavedIn } from "./entries";
import { passageOf } from "./Passage";

const NEAR_THE_END_PX = 60;
const WRITTEN = ["say", "remember"];

const shapeOf = (box: HTMLElement) =>
  `${box.clientWidth} by ${box.clientHeight}x${box.scrollHeight}`;

/** The scrolling journal. It stays mounted while hidden, to keep its scroll. */
export function Journal({ shown }: { shown: boolean }) {
  const { view, board, entries, line, show } = useTable();
  const { attempt, error } = useAttempt();
  const page = useRef<HTMLElement>(null);
  const following = useRef(true);
  const shape = useRef("");
  const fromTheEnd = useRef<number | null>(null);
  const last = entries.at(-1)?.seq ?? 0;
  // Only the tail is drawn until the reader goes back, so that a move stays quick.
  const [from, setFrom] = useState<number | null>(null);
  const first = from ?? Math.max(last - INITIAL_ENTRIES, (entries[0]?.seq ?? 1) - 1);

  const mark = ({ seq }: Entry, isOn: boolean) =>
    attempt(() => line.send(isOn ? "remember" : "forget", { seq }), seq);

  const passages = useMemo(() => {
    const tail = entries.filter(({ seq }) => seq > first);
    const waved = wavedIn(tail);
    const drawn = tail.filter(({ seq }) => !waved.has(seq));
    const [struck, marked] = [struckIn(drawn), markedIn(drawn)];
    const onMark = view.seat ? mark : undefined;
    const passage = (entry: Entry) =>
      passageOf({
        entry,
        board,
        onMark,
        struck: struck.has(entry.seq),
        marked: marked.has(entry.seq),
      });
    const runs = inRuns(drawn);
    return runs.map((run) =>
      Array.isArray(run) ? (
        // The card play is in sight for as long as it is going on.
        <Fold key={`from ${run[0]?.seq}`} run={run} open={run === runs.at(-1) && !!view.pending}>
          {run.map(passage)}
        </Fold>
      ) : (
        passage(run)
      ),
    );
  }, [entries, first, view.pending]);

  // Whoever has just written a line wants to see it, however far back they were reading.
  const ownLine = entries.findLast(
    ({ seat, kind }) => seat === view.seat && WRITTEN.includes(kind),
  );
  useLayoutEffect(() => {
    if (!ownLine?.data.seq) following.current = true;
  }, [ownLine?.seq]);

  useLayoutEffect(() => {
    const box = page.current;
    if (!box || !shown) return;
    if (fromTheEnd.current !== null) box.scrollTop = box.scrollHeight - fromTheEnd.current;
    else if (following.current) box.scrollTop = box.scrollHeight;
    fromTheEnd.current = null;
  }, [passages, shown]);

  useLayoutEffect(() => {
    // Fonts arriving, or the composer growing, move the end of the page.
    const box = page.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      shape.current = shapeOf(box);
      if (following.current) box.scrollTo(0, box.scrollHeight);
    });
    for (const part of [box, box.lastElementChild as Element]) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  async function earlier() {
    if ((entries[0]?.seq ?? 1) > Math.max(1, first - INITIAL_ENTRIES)) await line.loadEarlier();
    fromTheEnd.current = page.current && page.current.scrollHeight - page.current.scrollTop;
    setFrom(first - INITIAL_ENTRIES);
  }

  function onScroll(box: HTMLElement) {
    // Turning a tablet, or text that grows, scrolls it too. That is not the reader going back.
    if (shapeOf(box) !== shape.current) return;
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
    setFrom(following.current ? null : first);
  }

  return (
    <div class="leaves" hidden={!shown}>
      <div class="row spaced journal-head">
        <h2 class="display">The Story So Far</h2>
        <Tool icon="search" label="Search the journal" onClick={() => show({ is: "search" })} />
      </div>
      <section
        ref={page}
        class="leaf"
        aria-label="Journal"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        tabIndex={0}
        onScroll={(event) => onScroll(event.currentTarget)}
      >
        {first > 0 && (
          <div class="row centred">
            <Quiet onClick={() => attempt(earlier)}>Earlier pages</Quiet>
          </div>
        )}
        <Alarm>{error}</Alarm>
        {last === 0 && <p class="soft centred">The page is blank. It will not stay that way.</p>}
        <ol class="passages">{passages}</ol>
      </section>
    </div>
  );
}

/**
 * Returns the entries of the story singly, and the details between them in lists.
 * Tidying up after a result joins the card play before it.
 */
function inRuns(entries: Entry[]): (Entry | Entry[])[] {
  const runs: (Entry | Entry[])[] = [];
  for (const entry of entries) {
    const last = ROUTINE.includes(entry.kind) ? runs.findLast(Array.isArray) : runs.at(-1);
    if (isToldOf(entry)) runs.push(entry);
    else if (Array.isArray(last)) last.push(entry);
    else if (!("seq" in entry.data)) runs.push([entry]);
  }
  return runs;
}

/** Folds a run of details away until it is wanted. */
function Fold({
  run,
  open,
  children,
}: {
  run: Entry[];
  open: boolean;
  children: ComponentChildren;
}) {
  const hasCards = run.some(({ data }) => data.from || data.cards);
  return (
    <li class="fold">
      <details open={open}>
        <summary>{hasCards ? "Card play" : count(run.length, "detail")}</summary>
        <ol>{children}</ol>
      </details>
    </li>
  );
}
