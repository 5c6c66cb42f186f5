import type { ComponentChildren } from "preact";
import { useAttempt } from "../api/hooks";
import type { Args } from "../api/types";
import { Alarm, Field, Form, Quiet, Tool } from "../parts/controls";
import { can, useTable } from "../table/context";
import { useEdit } from "../table/edits";

/** The Notes tab: lines and veils, the shared notes, and the seat's private notes. */
export function Notes() {
  const { view } = useTable();
  const { lines, veils, notes, my_notes } = view.story;
  const limit = (kind: string) => (text: string) => (
    <Item key={kind + text} name={text} remove="remove_limit" args={{ text }}>
      <b>{kind}:</b> {text}
    </Item>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="leaf stack notes" aria-label="Notes" tabIndex={0}>
      <List
        title="Lines and veils"
        add="add_limit"
        empty="A line stays out of the story. A veil happens out of sight. Nobody is told who added one."
      >
        {[...lines.map(limit("Line")), ...veils.map(limit("Veil"))]}
      </List>
      {view.seat ? (
        <>
          <Notepad label="Shared notes" saved={notes} shared />
          <Notepad label="Your private notes" saved={my_notes} shared={false} />
        </>
      ) : (
        notes && <p class="told">{notes}</p>
      )}
    </section>
  );
}

interface ListProps {
  title: string;
  add: string;
  empty: string;
  children: ComponentChildren[];
}

/** Shows a titled list, with a button that opens the verb `add`. */
function List({ title, add, empty, children }: ListProps) {
  const { view, show } = useTable();
  return (
    <div>
      <div class="sheet-title">
        <h2>{title}</h2>
        {can(view, add) && (
          <Tool
            icon="plus"
            label={`Add to: ${title}`}
            onClick={() => show({ is: "move", verb: add })}
          />
        )}
      </div>
      {children.length ? <ul class="written">{children}</ul> : <small class="soft">{empty}</small>}
    </div>
  );
}

/** Shows an item of a list, with a button that opens the verb `remove`. */
function Item(props: { name: string; remove: string; args: Args; children: ComponentChildren }) {
  const { view, show } = useTable();
  const { name, remove: verb, args, children } = props;
  return (
    <li class="row">
      <span class="grow">{children}</span>
      {can(view, verb) && (
        <Tool
          icon="cross"
          label={`Remove: ${name}`}
          onClick={() => show({ is: "move", verb, args })}
        />
      )}
    </li>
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
