import "./Bring.css";
import { useEffect, useState } from "preact/hooks";
import { type Chosen, fromDrop, fromPicker, postZip, zipOf } from "../api/folders";
import { useAttempt } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { PrepBrought, Progress } from "../api/types";
import { Alarm, FilePicker, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { count, listed } from "../parts/words";
import { useTable } from "../table/context";
import { takeDropped, useDrop } from "./dropping";
import { FolderTree, SkippedFiles } from "./FolderTree";
import { folderOf, pathsToLeaveOut } from "./tree";

const POLL_MS = 400;

/** What is being waited for, and how much of it is done, if that is known. */
interface Step {
  doing: string;
  share?: number;
}

/** The panel that brings a folder of notes: choose it, check what each will become, and save. */
export function Bring() {
  const { line, dismiss, showTab } = useTable();
  const [step, setStep] = useState<Step | null>(null);
  const [preview, setPreview] = useState<{ zip: Blob; report: PrepBrought }>();
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const [saved, setSaved] = useState<PrepBrought>();
  const { attempt, error } = useAttempt();

  async function send(zip: Blob, query: string[][], then: string): Promise<PrepBrought> {
    const path = `${line.path}/prep`;
    let isWaiting = true;
    const poll = setInterval(async () => {
      const asked = call<Progress>(`${INTERNAL}${path}/progress`, { token: line.token });
      const { done = 0, total = 0 } = await asked.catch(() => ({}) as Partial<Progress>);
      if (isWaiting && total)
        setStep({ doing: `Picture ${done + 1} of ${total}…`, share: done / total });
    }, POLL_MS);
    setStep({ doing: "Sending…", share: 0 });
    try {
      return await postZip(`${path}?${new URLSearchParams(query)}`, line.token, zip, (share) =>
        setStep(share < 1 ? { doing: "Sending…", share } : { doing: then }),
      );
    } finally {
      isWaiting = false;
      clearInterval(poll);
    }
  }

  const run = (work: () => Promise<void>) => attempt(() => work().finally(() => setStep(null)));
  const look = (chosen: Chosen[] | Promise<Chosen[]>) =>
    run(async () => {
      setStep({ doing: "Opening…" });
      const zip = await zipOf(await chosen, (share) => setStep({ doing: "Opening…", share }));
      const report = await send(zip, [["preview", "true"]], "Reading the notes…");
      setPreview({ zip, report });
      // Nothing new reaches the others until its author has read it and said so.
      setLeftOut(new Set(report.updated.flatMap((it) => (it.shows_others ? it.file : []))));
      setSaved(undefined);
    });
  function lookAtTheDrop() {
    const entries = takeDropped();
    if (entries.length) look(fromDrop(entries));
  }
  useEffect(lookAtTheDrop, []);
  useDrop(true, lookAtTheDrop);

  const busy = step && (
    <div class="stack bringing" role="status">
      {step.doing}
      <progress key={step.share === undefined} aria-label="Progress" value={step.share} />
    </div>
  );
  const toLore = () => {
    dismiss();
    showTab("lore");
  };
  if (saved) {
    return (
      <Panel key="saved" title="Your notes are in" onClose={dismiss}>
        <p role="status">
          {summaryOf(saved, new Set())} {saved.added.length > 0 && ALL_HIDDEN}
        </p>
        <SkippedFiles skipped={saved.skipped} />
        <Main onClick={toLore}>See the cards</Main>
      </Panel>
    );
  }
  if (!preview) {
    const pick = (_first: File, files: File[]) => look(fromPicker(files));
    return (
      <Panel key="choosing" title="Bring your notes" onClose={dismiss}>
        <p>
          Each Markdown note becomes a card that only you can see, with its pictures and links. You
          check them before anything is saved.
        </p>
        {busy || (
          <div class="drop-zone stack">
            <FilePicker label="Choose a folder" several="folder" onPick={pick} />
            <FilePicker label="Choose a zip, or notes and pictures" several="files" onPick={pick} />
            <small class="soft with-a-mouse">Or drop them anywhere on the table.</small>
          </div>
        )}
        <Alarm>{error}</Alarm>
        <small class="soft">
          Comments, secret callouts and sections headed Secrets or GM Notes go on a card's back, and
          so does all of a scene but its first block quote. Bring the same folder again to update
          its cards.
        </small>
      </Panel>
    );
  }

  const { zip, report } = preview;
  const folder = folderOf(report);
  const chosen = [...report.added, ...report.updated].filter(({ file }) => !leftOut.has(file));
  const waiting = report.updated.filter((it) => it.shows_others && leftOut.has(it.file)).length;
  const save = () =>
    run(async () => {
      const query = pathsToLeaveOut(folder, leftOut).map((path) => ["leave_out", path]);
      setSaved(await send(zip, query, "Saving the cards…"));
    });
  return (
    <Panel
      key="checking"
      title="Check your notes"
      onClose={dismiss}
      onSubmit={() => void (chosen.length ? save() : dismiss())}
      error={error}
      foot={
        busy || <Main>{chosen.length ? `Bring ${count(chosen.length, "card")}` : "Close"}</Main>
      }
    >
      <p role="status">
        {summaryOf(report, leftOut)} {chosen.length > 0 && "Nothing is saved yet."}{" "}
        {waiting > 0 &&
          `${count(waiting, "revealed card")} would change, and ${waiting > 1 ? "wait" : "waits"} for your tick.`}
      </p>
      <small class="soft">
        {report.added.length > 0 && "Only you will see a new card, whatever its kind. "}
        {report.added.length < folder.all.length &&
          "A card whose note has gone stays until you remove it."}
      </small>
      <div inert={!!step}>
        <FolderTree folder={folder} leftOut={leftOut} onChange={setLeftOut} />
      </div>
      <SkippedFiles skipped={report.skipped} />
      {!step && <Quiet onClick={() => setPreview(undefined)}>Choose something else</Quiet>}
    </Panel>
  );
}

const ALL_HIDDEN = "New cards are hidden from everybody else until you reveal them.";

/** Returns a sentence that counts what a folder does, such as "12 new cards and 2 changed." */
function summaryOf({ added, updated, unchanged }: PrepBrought, leftOut: ReadonlySet<string>) {
  const [fresh, changed, same] = [added, updated, unchanged].map(
    (notes) => notes.filter(({ file }) => !leftOut.has(file)).length,
  );
  const parts = [
    fresh ? count(fresh, "new card") : "",
    changed ? `${count(changed, "card")} updated` : "",
    same ? `${count(same, "card")} already up to date` : "",
  ].filter(Boolean);
  return parts.length ? `${listed(parts)}.` : "Nothing to bring.";
}
