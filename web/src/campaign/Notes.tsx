import { useAttempt } from "../api/hooks";
import { Alarm, Field, Form, Quiet } from "../parts/controls";
import { useTable } from "../table/context";
import { useEdit } from "../table/edits";

/** The page of shared notes, and of the seat's private notes. */
export function Notes() {
  const { view } = useTable();
  const { notes, my_notes } = view.story;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="leaf stack notes" aria-label="Notes" tabIndex={0}>
      {view.seat ? (
        <>
          <Notepad label="Shared notes" saved={notes} shared />
          <Notepad label="Your private notes" saved={my_notes} shared={false} />
        </>
      ) : (
        <p class="told">{notes || "The table has written no notes."}</p>
      )}
    </section>
  );
}

/** Edits shared or private notes. The server merges the edit with what others wrote meanwhile. */
function Notepad({ label, saved, shared }: { label: string; saved: string; shared: boolean }) {
  const { line, draftName } = useTable();
  const name = draftName(shared ? "notes" : "my-notes");
  const [edit, setEdit, latest] = useEdit<{ text: string; was: string }>(name, saved);
  const { attempt, error } = useAttempt();

  async function save() {
    await line.outbox.answered(name);
    const unsaved = latest();
    if (unsaved) await line.send("write_notes", { ...unsaved, shared }, { draft: name });
  }

  return (
    <Form onSubmit={() => attempt(save, edit?.text)}>
      <Field
        label={label}
        rows={4}
        longest={10_000}
        value={edit?.text ?? saved}
        onChange={(text) => setEdit({ text, was: edit?.was ?? saved })}
      />
      {edit && edit.was.trim() !== saved && (
        <p class="told">
          <b>These have changed meanwhile. Saving keeps both your edit and this:</b> {saved}
        </p>
      )}
      <Alarm>{error}</Alarm>
      {edit && (
        <div class="row centred">
          <button type="submit" class="quiet">
            Save {label.toLowerCase()}
          </button>
          <Quiet onClick={() => setEdit(undefined)}>Discard</Quiet>
        </div>
      )}
    </Form>
  );
}
