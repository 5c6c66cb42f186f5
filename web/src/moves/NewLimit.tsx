/** The list of lines and veils, and the controls that add one. */

import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Offer } from "../api/types";
import { useDraft } from "../device/drafts";
import { Alarm, Field, Group, Option, Quiet, Tool } from "../parts/controls";
import { can, useForms, useTable } from "../table/context";

const KINDS = { line: "It stays out of the story", veil: "It happens out of sight" };

const slotOf = (offer: Offer | undefined, name: string) =>
  offer?.slots.find((slot) => slot.name === name);

/** Returns the list of lines and veils with the controls for another, and a way to add it. */
export function useNewLimit() {
  const { view, line, draftName } = useTable();
  const [kind, setKind] = useState("line");
  const draft = draftName("limit");
  const [text = "", write] = useDraft<string>(draft);
  const { attempt, error } = useAttempt();
  const words = slotOf(useForms("add_limit")[0], "text");
  const listed = [...view.story.lines, ...view.story.veils];
  const subjects = words?.kind === "words" ? words.lines : [];
  const add = async () => {
    if (text.trim()) await line.send("add_limit", { kind, text }, { draft });
  };
  const rule = (text: string) => attempt(() => line.send("add_limit", { kind, text }), text);
  const fields = (
    <>
      <Listed />
      <Nearest />
      {can(view, "add_limit") && !view.story.unplaced && (
        <>
          <Group label="A line or a veil?" bare layout="choices">
            {Object.entries(KINDS).map(([each, note]) => (
              <Option key={each} chosen={kind === each} note={note} onClick={() => setKind(each)}>
                A {each}
              </Option>
            ))}
          </Group>
          <Field label="Type anything, or tap a subject" value={text} onChange={write} />
          <div class="wrap centred">
            {subjects
              .filter((subject) => !listed.includes(subject))
              .map((subject) => (
                <Quiet key={subject} onClick={() => rule(subject)}>
                  {subject}
                </Quiet>
              ))}
          </div>
        </>
      )}
      <Alarm>{error}</Alarm>
    </>
  );
  return { fields, add, isTyping: text.trim() !== "" };
}

function Listed() {
  const { view, show } = useTable();
  const limit = (kind: string) => (text: string) => (
    <li key={kind + text} class="row">
      <span class="grow">
        <b>{kind}:</b> {text}
      </span>
      {can(view, "remove_limit") && (
        <Tool
          icon="cross"
          label={`Remove: ${text}`}
          onClick={() => show({ is: "move", verb: "remove_limit", args: { text } })}
        />
      )}
    </li>
  );
  const typed = [...view.story.lines, ...view.story.veils];
  const all = [...view.story.lines.map(limit("Line")), ...view.story.veils.map(limit("Veil"))];
  const understood = view.story.subjects.filter((it) => !typed.includes(it));
  return (
    <>
      {all.length > 0 && <ul>{all}</ul>}
      {understood.length > 0 && <p class="soft">That also leaves out: {understood.join("; ")}.</p>}
    </>
  );
}

/** Asks which subject is nearest to a line or a veil whose words match none. */
function Nearest() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const slot = slotOf(useForms("place_limit")[0], "subject");
  const text = view.story.unplaced;
  if (!text || slot?.kind !== "pick") return null;
  const place = (subject: string) =>
    attempt(() => line.send("place_limit", { text, subject }), text + subject);
  return (
    <Group label={`Which subject is nearest to “${text}”? The table will leave that out too.`}>
      <div class="wrap centred">
        {slot.choices.map(({ value, label }) => (
          <Quiet key={value} onClick={() => place(value)}>
            {label}
          </Quiet>
        ))}
      </div>
      <Alarm>{error}</Alarm>
    </Group>
  );
}
