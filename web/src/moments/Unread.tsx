import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Entry, Journal } from "../api/types";
import { Passages } from "../journal/Passage";
import { Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { Slip } from "../parts/Slip";
import { count } from "../parts/words";
import { useTable } from "../table/context";

const READING_MS = 3_000;

/**
 * Tells a seat of its unread whispers and private reveals, which the server keeps a note of. One
 * counts as read once it has been opened, or has been in sight in the journal for a few seconds.
 */
export function Unread() {
  const table = useTable();
  const { view, entries, line, show } = table;
  // A closed table takes no note, so the page keeps its own too.
  const [read, setRead] = useState(0);
  const seqs = view.unread.filter((seq) => seq > read);
  const [first] = seqs;
  function readThrough(seq: number) {
    setRead(seq);
    line.send("mark_read", { seq }).catch(() => {});
  }
  useReadingInTheJournal(first, readThrough);

  if (!first) return null;
  const only = seqs.length > 1 ? undefined : entries.find(({ seq }) => seq === first);
  let head = `You have ${count(seqs.length, "private message")} to read.`;
  if (only?.kind === "whisper") head = `${only.data.speaker} whispered to you.`;
  else if (only) head = "You have been shown something in secret.";
  function open() {
    if (only?.data.lore) {
      readThrough(only.seq);
      table.read({ id: String(only.data.lore) });
    } else show({ is: "unread" });
  }
  return (
    <Slip head={head}>
      <Quiet onClick={open}>Read {seqs.length > 1 ? "them" : "it"}</Quiet>
    </Slip>
  );
}

/** Calls `onRead` once the entry `seq` has been in sight in the journal for long enough. */
function useReadingInTheJournal(seq: number | undefined, onRead: (seq: number) => void): void {
  useEffect(() => {
    const line = document.querySelector(`.leaf [data-seq="${seq}"]`);
    if (!seq || !line) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver((sightings) => {
      clearInterval(timer);
      if (!sightings.at(-1)?.isIntersecting) return;
      const looking = () => document.hasFocus() && !document.querySelector("dialog[open]");
      timer = setInterval(() => looking() && onRead(seq), READING_MS);
    });
    observer.observe(line);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [seq]);
}

/** The panel that shows a seat's unread entries, however far back they are, and marks them read. */
export function UnreadPanel() {
  const { view, entries, line, dismiss } = useTable();
  const [seqs] = useState(view.unread);
  async function entryAt(seq: number): Promise<Entry[]> {
    const known = entries.filter((entry) => entry.seq === seq);
    const path = `${line.path}/journal?after=${seq - 1}&limit=1`;
    return known.length ? known : (await call<Journal>(path, { token: line.token })).entries;
  }
  const { data, error } = useFetched("unread", () => Promise.all(seqs.map(entryAt)));
  function close() {
    if (data && seqs.length) line.send("mark_read", { seq: seqs.at(-1) }).catch(() => {});
    dismiss();
  }
  return (
    <Panel title="For your ears only" onClose={close}>
      <ol class="passages paper clipping">
        {!data && <li>{error ?? "One moment…"}</li>}
        {data && <Passages entries={data.flat()} />}
      </ol>
      <Main onClick={close}>Back to the table</Main>
    </Panel>
  );
}
