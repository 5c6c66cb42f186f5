import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { View } from "../api/types";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { sceneOf } from "../scenes";
import { useTable } from "../table/context";

export const GUIDED = "guided";

type Sheet = View["sheets"][string];

/** Makes a character one question at a time, or edits one step of a sheet, or all of it. */
export function Maker({ who, step }: { who: string; step?: string }) {
  const { view, line, dismiss } = useTable();
  const { maker, blank } = sceneOf(view);
  const guided = step === GUIDED;
  const [before] = useState(view.sheets[who] as Sheet);
  const [sheet, setSheet] = useState(guided ? blank(before) : before);
  const [page, setPage] = useState(0);
  const { attempt, error, setError } = useAttempt();

  const steps = maker.filter(({ id, later }) => (guided ? !later : !step || id === step));
  const showing = guided ? steps.slice(page, page + 1) : steps;
  const more = guided && page < steps.length - 1;

  async function next() {
    const unfinished = showing.map((each) => each.unfinished?.(sheet)).find(Boolean);
    if (unfinished) return setError(unfinished);
    if (more) return setPage(page + 1);
    // Only what was touched is sent, so a scrape taken meanwhile is not written over.
    const changes = Object.entries(sheet)
      .filter(([field, value]) => value !== before[field as keyof Sheet])
      .map(([field, value]) => [field, Array.isArray(value) ? value.filter(isWritten) : value]);
    if (changes.length)
      await line.send("edit_sheet", { who, changes: Object.fromEntries(changes) });
    dismiss();
  }

  const title = guided ? `Your character, ${page + 1} of ${steps.length}` : "Edit the sheet";
  return (
    <Panel
      key={page}
      title={title}
      onClose={dismiss}
      onSubmit={() => attempt(next)}
      foot={
        <>
          <Alarm>{error}</Alarm>
          <Main>{more ? "Next" : "Save the sheet"}</Main>
          {page > 0 && <Quiet onClick={() => setPage(page - 1)}>Back</Quiet>}
        </>
      }
    >
      {showing.map(({ id, title, Fields }) => (
        <section key={id} class="sheet paper stack">
          <h3 class="sheet-title">{title}</h3>
          <Fields
            seat={who}
            sheet={sheet}
            change={(more) => setSheet((old) => ({ ...old, ...more }) as Sheet)}
          />
        </section>
      ))}
    </Panel>
  );
}

const isWritten = (line: unknown) => typeof line !== "string" || line.trim() !== "";
