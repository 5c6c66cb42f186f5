import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { Slip } from "../parts/Slip";
import { useTable } from "../table/context";
import { lastOwn } from "./news";
import { Passage } from "./Passage";

const READING_MS = 3_000;

/**
 * Tells a seat of its unread whispers, and shows them in a panel. A whisper counts as read once it
 * has been opened, or has been visible in the journal for a few seconds.
 */
export function Whispers() {
  const { id, view, board, entries } = useTable();
  const storageKey = `whispers.${id}.${view.seat}`;
  const [read, setRead] = useState(() => recall(storageKey, lastOwn(view, entries)?.seq ?? 0));
  useEffect(() => remember(storageKey, read), [read]);
  const [open, setOpen] = useState(false);
  const unread = entries.filter(
    ({ seq, kind, data }) => seq > read && kind === "whisper" && data.to === view.seat,
  );
  const [first, last] = [unread[0], unread.at(-1)];
  function readThrough(seq: number) {
    setRead(seq);
    setOpen(false);
  }

  useEffect(() => {
    const line = document.querySelector(`.leaf [data-seq="${first?.seq}"]`);
    if (!first || !line || open) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver((sightings) => {
      clearInterval(timer);
      if (!sightings.at(-1)?.isIntersecting) return;
      const looking = () => document.hasFocus() && !document.querySelector("dialog[open]");
      timer = setInterval(() => looking() && readThrough(first.seq), READING_MS);
    });
    observer.observe(line);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [first, open]);

  if (!last) return null;
  if (!open) {
    const from = `${last.data.speaker} whispered to you.`;
    return (
      <Slip head={unread.length > 1 ? `You have ${unread.length} unread whispers.` : from}>
        <Quiet onClick={() => setOpen(true)}>Read {unread.length > 1 ? "them" : "it"}</Quiet>
      </Slip>
    );
  }
  return (
    <Panel title="For your ears only" onClose={() => readThrough(last.seq)}>
      <ol class="passages paper clipping">
        {unread.map((entry) => (
          <Passage key={entry.seq} entry={entry} board={board} struck={false} />
        ))}
      </ol>
      <Main onClick={() => readThrough(last.seq)}>Back to the table</Main>
    </Panel>
  );
}
