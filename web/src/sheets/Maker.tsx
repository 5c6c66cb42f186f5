/** The panel for making or editing a character, built from the board's steps. */

import { useAttempt, useFetched } from "../api/hooks";
import type { Args, View } from "../api/types";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { useTerms } from "../parts/terms";
import type { MakerStep } from "../table/board";
import { GUIDED, useTable } from "../table/context";
import { useEdit } from "../table/edits";
import { Farewell } from "./Farewell";

type Sheet = View["sheets"][string];

interface Props {
  who: string;
  step?: string;
}

interface Edit {
  changes: Args;
  /** The old value of each changed field, so that the server can merge in others' edits. */
  was: Args;
  page: number;
}

/** Makes a character one question at a time, or edits one step of a sheet, or all of it. */
export function Maker(props: Props) {
  const { view, board } = useTable();
  const { data: maker, error } = useFetched(view.game, board.maker);
  return maker ? <Steps {...props} maker={maker} /> : <Alarm>{error}</Alarm>;
}

function Steps({ who, step, maker }: Props & { maker: MakerStep<Sheet>[] }) {
  const { view, board, line, dismiss, draftName } = useTable();
  const { blank } = board;
  const t = useTerms();
  const guided = step === GUIDED;
  const name = draftName(`sheet.${who}.${step ?? "whole"}`);
  const saved = view.sheets[who] as Sheet & Args;
  const [edit, setEdit] = useEdit<Edit>(name, saved);
  const { changes, was, page } = edit ?? { changes: {}, was: {}, page: 0 };
  const { attempt, error, setError } = useAttempt();

  const typed: Args = { ...(guided && { ...blank, pronouns: "", looks: "" }), ...changes };
  const sheet = { ...saved, ...typed } as Sheet;
  const steps = maker.filter(({ id, later }) => (guided ? !later : !step || id === step));
  const showing = guided ? steps.slice(page, page + 1) : steps;
  const more = guided && page < steps.length - 1;
  const overtaken = Object.keys(was).filter((field) => !isEqual(was[field], saved[field]));
  const turnTo = (page: number) => setEdit({ changes, was, page });

  function change(more: Args) {
    const touched = Object.keys(more).map((field) => [field, saved[field]]);
    setEdit({
      changes: { ...changes, ...more },
      was: { ...Object.fromEntries(touched), ...was },
      page,
    });
    setError(null);
  }

  async function next(began = was) {
    const unfinished = showing.map((each) => each.unfinished?.(sheet)).find(Boolean);
    if (unfinished) return setError(t(unfinished));
    if (more) return turnTo(page + 1);
    const fields = Object.fromEntries(
      Object.entries(typed)
        .filter(([field]) => field in saved)
        .map(([field, value]) => [field, Array.isArray(value) ? value.filter(isNotBlank) : value]),
    );
    if (guided)
      await line.send("take_character", { kind: "newcomer", sheet: fields }, { draft: name });
    else if (edit)
      await line.send("edit_sheet", { who, changes: fields, was: began }, { draft: name });
    dismiss();
  }

  // "Save mine instead" overwrites other fields, but lists of lines never conflict, so they merge.
  const linesAsTheyWere = Object.fromEntries(
    Object.entries(was).filter(([, value]) => isLines(value)),
  );
  const title = guided ? `Your character, ${page + 1} of ${steps.length}` : "Edit the sheet";
  return (
    <Panel
      key={page}
      title={title}
      onClose={dismiss}
      onSubmit={() => attempt(next)}
      error={error}
      foot={
        <>
          {/* These go above, or Discard would appear where a thumb expects to save. */}
          <div class="wrap centred">
            {page > 0 && <Quiet onClick={() => turnTo(page - 1)}>Back</Quiet>}
            {error && !guided && overtaken.length > 0 && (
              <Quiet onClick={() => attempt(() => next(linesAsTheyWere))}>Save mine instead</Quiet>
            )}
            {edit && <Quiet onClick={() => setEdit(undefined)}>Discard</Quiet>}
          </div>
          <Main>{more ? "Next" : "Save the sheet"}</Main>
        </>
      }
    >
      {showing.map(({ id, title, Fields }) => (
        <section key={id} class="sheet paper stack">
          <h3 class="sheet-title">{t(title)}</h3>
          <Fields seat={who} sheet={sheet} change={change} t={t} />
        </section>
      ))}
      {guided && !more && <Farewell />}
    </Panel>
  );
}

const isEqual = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const isNotBlank = (line: unknown) => typeof line !== "string" || line.trim() !== "";
const isLines = (value: unknown) =>
  Array.isArray(value) && value.every((line) => typeof line === "string");
