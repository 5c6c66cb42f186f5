import { useEffect, useState } from "preact/hooks";
import { CUT_SHORT, originOf, readLink } from "../api/link";
import { addressWithParcel } from "../api/moving";
import { Field, Form } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { useTable } from "../table/context";

const STRANDED_MS = 8_000;

/**
 * Asks for the new invite once a page at a tunnel's address has been offline for a while, since the
 * address may have changed. It then moves to the new address, keeping the seat.
 */
export function Stranded() {
  const { id, line, online, around } = useTable();
  const [stranded, setStranded] = useState(false);
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string | false>(false);
  useEffect(() => {
    setStranded(false);
    if (online || around.reach.lasts) return;
    const timer = setTimeout(() => setStranded(true), STRANDED_MS);
    return () => clearTimeout(timer);
  }, [online]);
  if (!stranded) return null;

  async function follow() {
    const link = readLink(text);
    const origin = originOf(text);
    if (link?.cutShort) setFault(CUT_SHORT);
    else if (link?.id !== id || !origin) setFault("That is not an invite to this table.");
    else if (origin === location.origin) setFault("That is the old invite. Ask for the new one.");
    else location.assign(await addressWithParcel(origin, id, line.token, link.token));
  }

  return (
    <Slip
      head="The table may have a new address."
      says="Ask the host for the new invite, and paste it here. If it shows the chairs, tap That's me."
    >
      <Form class="row paste-link" onSubmit={follow}>
        <Field
          label="The new invite"
          hint="https://…"
          value={text}
          fault={fault}
          onChange={(text) => {
            setText(text);
            setFault(false);
          }}
        />
        <button type="submit" class="tool">
          Go there
        </button>
      </Form>
    </Slip>
  );
}
