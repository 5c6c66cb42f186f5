import { useAttempt } from "../api/hooks";
import { sentDraft, useDraft } from "../device/drafts";
import { isEnter } from "../device/keyboard";
import { Alarm, Form } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { useTable } from "../table/context";

export function Composer({ onSent }: { onSent: () => void }) {
  const { view, line, draftName } = useTable();
  const [text = "", write] = useDraft<string>(draftName("say"));
  const { attempt, error } = useAttempt();
  const character = view.sheets[view.seat ?? ""]?.name;

  async function send() {
    // Not as it was last drawn, since Enter can come before the last letters are.
    const text = String(sentDraft(draftName("say")).value ?? "");
    if (!text.trim()) return;
    await line.send("say", { text }, null, draftName("say"));
    onSent();
  }

  return (
    <>
      <Alarm>{error}</Alarm>
      <Form class="composer" onSubmit={() => attempt(send)}>
        <textarea
          aria-label="Add to the story"
          placeholder={
            character && character.length < 20 ? `What does ${character} do?` : "What happens?"
          }
          rows={Math.min(6, Math.max(2, text.split("\n").length, Math.ceil(text.length / 28)))}
          value={text}
          onInput={(event) => {
            write(event.currentTarget.value);
            if (view.seats.some(({ partner }) => partner)) line.telling();
          }}
          onKeyDown={(event) => {
            if (!isEnter(event) || event.shiftKey) return;
            event.preventDefault();
            attempt(send);
          }}
        />
        <button type="submit" aria-label="Write it in the journal">
          <Icon name="quill" />
        </button>
      </Form>
    </>
  );
}
