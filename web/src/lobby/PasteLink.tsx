import { useState } from "preact/hooks";
import { CUT_SHORT, pathOf, readLink } from "../api/link";
import { Field, Form } from "../parts/controls";

/** A box that opens a pasted table link on this server, whatever address the link names. */
export function PasteLink({ label }: { label: string }) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string | false>(false);
  function open() {
    const link = readLink(text);
    if (!link) setFault("That is not a table's link. One has /t/ in the middle.");
    else if (link.cutShort || !link.token) setFault(CUT_SHORT);
    else location.assign(pathOf(link));
  }
  return (
    <Form class="row paste-link" onSubmit={open}>
      <Field
        label={label}
        hint="https://…"
        value={text}
        fault={fault}
        onChange={(text) => {
          setText(text);
          setFault(false);
        }}
      />
      <button type="submit" class="tool">
        Open
      </button>
    </Form>
  );
}
