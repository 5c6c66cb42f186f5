import { useState } from "preact/hooks";
import { EVERY_TAP, useAttempt } from "../api/hooks";
import { readDraft, useDraft } from "../device/drafts";
import { isEnter } from "../device/keyboard";
import { Alarm, Form, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { can, isAlone, useTable } from "../table/context";
import { Awaited } from "./Awaited";

/** The box in which a seat writes a line of the story, with any lines that are still being sent. */
export function Composer() {
  const { view, line, page, draftName, show, showTab } = useTable();
  const draft = draftName("say");
  const [text = "", write] = useDraft<string>(draft);
  const [, redraw] = useState({});
  const unanswered = line.outbox.kept.filter((kept) => kept.draft?.name === draft);
  const { attempt, error } = useAttempt();
  const isToTell = view.adventure && view.to_narrate === view.seat;
  const character = isToTell ? undefined : view.sheets[view.seat ?? ""]?.name;
  const isAQuestion = text.trim().endsWith("?");

  async function send(verb = "say") {
    // Read from storage, since Enter can come before the last letters have been rendered.
    const text = readDraft<string>(draft) ?? "";
    if (!text.trim()) return;
    async function say() {
      await line.send(verb, { text }, { draft, repeatable: true });
      // What comes of it is read out on the table.
      if (verb === "say" && isToTell) showTab("table");
    }
    await attempt(say, EVERY_TAP);
    redraw({});
  }

  return (
    <>
      {unanswered.map(({ command }) => (
        <small key={command.key} class="unanswered clip soft">
          Sending: {String(command.args.text)}
        </small>
      ))}
      <Alarm>{error}</Alarm>
      <Awaited />
      <Form class="composer" onSubmit={() => send()}>
        <textarea
          aria-label="Add to the story"
          placeholder={
            character && character.length < 20 ? `What does ${character} do?` : "What happens?"
          }
          rows={Math.min(
            6,
            Math.max(
              page === "story" ? 2 : 1,
              text.split("\n").length,
              Math.ceil(text.length / 28),
            ),
          )}
          value={text}
          onInput={(event) => {
            write(event.currentTarget.value);
            if (view.seats.some(({ partner }) => partner)) line.telling();
          }}
          onKeyDown={(event) => {
            if (!isEnter(event) || event.shiftKey) return;
            event.preventDefault();
            send();
          }}
        />
        {text.trim() && (
          <>
            <button
              type="button"
              class="keep"
              aria-label="Remember these words"
              onClick={() => send("remember")}
            >
              <Icon name="keep" />
            </button>
            <button type="submit" aria-label="Write it in the journal">
              <Icon name="quill" />
            </button>
          </>
        )}
      </Form>
      {isAlone(view) && can(view, "ask_oracle") && (isAQuestion || !text.trim()) && (
        <Quiet
          onClick={() =>
            isAQuestion ? send("ask_oracle") : show({ is: "move", verb: "ask_oracle" })
          }
        >
          {isAQuestion ? "Ask the oracle this, yes or no" : "Ask the oracle"}
        </Quiet>
      )}
    </>
  );
}
