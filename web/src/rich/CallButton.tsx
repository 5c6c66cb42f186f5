import { shut } from "../parts/controls";
import { type Call, callOf, choiceIn } from "../table/calls";
import { useForms, useTable } from "../table/context";
import { useMove } from "../table/useMove";

/** Draws a card's inline code. One that calls for a move of this seat's is a button. */
export function Code({ code }: { code: string }) {
  const call = callOf(code, useTable().view);
  return call ? <CallButton {...call} code={code} /> : <code>{code}</code>;
}

/** Sets a move up on the table or, if one is asking for the same thing already, answers that. */
function CallButton({ verb, slot, value, code }: Call & { code: string }) {
  const { view, showTab } = useTable();
  const { draft, choose, setUp } = useMove();
  const [offer] = useForms(verb);
  const isAsked = view.pending || draft?.offer.verb === verb;
  const answers = isAsked && draft?.slots.some(({ name }) => name === slot);
  const why = answers ? null : offer?.reason;
  function press(event: Event) {
    event.preventDefault();
    if (why) return;
    const line = (event.target as Element).closest("li, p")?.textContent ?? "";
    const text = offer?.slots.some(({ name }) => name === "text") && choiceIn(line, code);
    if (answers) choose(slot, value);
    else setUp(verb, text ? { [slot]: value, text } : { [slot]: value });
    showTab("table");
  }
  return (
    // biome-ignore lint/a11y/useValidAnchor: unlike a button, a link sits in its sentence.
    <a class="call" href="#move" {...shut(why)} onClick={press}>
      <span>{code}</span>
    </a>
  );
}
