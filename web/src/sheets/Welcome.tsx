import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import type { SheetTried } from "../api/types";
import { Alarm, FilePicker, Group, Main, Option, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { Picture } from "../rich/Picture";
import { GUIDED, useTable } from "../table/context";
import { useKit } from "../table/kit";
import { EncodingWarning, isNotUtf8 } from "./encoding";
import { Farewell } from "./Farewell";
import { Described } from "./Looks";

/** A character file, what the server would make of it, and the sheet that it was tried against. */
type Upload = SheetTried & { file: File; was: unknown; guessed: boolean };

/**
 * The panel where a player picks a ready-made character, opens a file, or goes to make their own.
 */
export function Welcome() {
  const { view, board, line, show, dismiss } = useTable();
  const seat = view.seat ?? "";
  const own = view.sheets[seat];
  const playing = Object.values(view.sheets).map((sheet) => sheet.name);
  const kit = useKit();
  const others = kit?.ready_made[seat]?.filter(({ name }) => !playing.includes(name));
  const [turn, setTurn] = useState(0);
  const [brought, setBrought] = useState<Upload>();
  const { attempt, error, setError } = useAttempt();
  const top = useRef<HTMLElement>(null);
  useEffect(() => top.current?.parentElement?.scrollTo(0, 0), [turn]);
  useEffect(() => {
    if (!own) dismiss();
  }, []);
  if (!own) return null;

  const cast = [...(own.status === "dead" ? [] : [own]), ...(others ?? [])];
  const sheet = brought?.sheet ?? cast[turn % cast.length] ?? own;
  // The server gives a file no kind when it could be either, and then the player must choose.
  const kind = brought ? brought.args.kind : "newcomer";
  const portrait = kit && Object.hasOwn(kit.portraits, sheet.name) && kit.portraits[sheet.name];
  const current = own.name || "my character";

  async function bring(file: File, query = "") {
    const upload = { token: line.token, body: file };
    setBrought({
      ...(await call<SheetTried>(`${line.path}/sheets${query}`, upload)),
      file,
      was: own,
      guessed: await isNotUtf8(file),
    });
  }

  async function keepIt() {
    if (!kind) return setError("First say who is in this file.");
    const args = brought ? { ...brought.args, was: brought.was } : { kind, sheet };
    if (sheet !== own) await line.send("take_character", args);
    dismiss();
  }

  const answer = (file: File, value: string, words: string) => (
    <Option
      chosen={kind === value}
      onClick={() => attempt(() => bring(file, `?kind=${value}`), value)}
    >
      <span class="clip">{words}</span>
    </Option>
  );

  const decision = (
    <>
      {brought && (
        <Group label="Who is in this file?" layout="choices">
          {answer(brought.file, "correction", `Still ${current}`)}
          {answer(brought.file, "newcomer", "Somebody new")}
        </Group>
      )}
      {kind === "newcomer" && sheet !== own && <Farewell />}
      <Alarm>{error}</Alarm>
      <div class="row centred">
        <Quiet
          onClick={() => {
            setBrought(undefined);
            setTurn(turn + 1);
          }}
        >
          Show me another
        </Quiet>
        <Quiet onClick={() => show({ is: "character", who: seat, step: GUIDED })}>
          Make my own
        </Quiet>
      </div>
      <Main off={!kind} onClick={() => attempt(keepIt)}>
        <span class="clip">Play as {sheet.name || "this one"}</span>
      </Main>
    </>
  );

  // A sheet can be any length, so the decision stays in sight at the foot of the panel.
  return (
    <Panel
      title="Who will you be?"
      onClose={dismiss}
      foot={decision}
      onSubmit={() => attempt(keepIt)}
    >
      {kind === "correction" && (
        <p role="status">
          {brought?.told.join(" ") || "The file changes nothing."} What happened in play stays.
        </p>
      )}
      <article ref={top} class="sheet paper">
        {portrait && <Picture picture={portrait} alt="" small class="ready-made" />}
        <board.Sheet seat={seat} sheet={sheet} still />
        {brought && <Described sheet={sheet} />}
      </article>
      {brought?.guessed && <EncodingWarning />}
      <div class="wrap centred">
        <FilePicker
          label="Open a character file"
          onPick={(file) => attempt(() => bring(file), file)}
        />
      </div>
    </Panel>
  );
}
