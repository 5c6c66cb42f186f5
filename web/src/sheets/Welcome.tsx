import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import type { SheetTried } from "../api/types";
import { Alarm, FilePicker, Main, Quiet, Switch } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { useTable } from "../table/context";
import { useKit } from "../table/kit";
import { Farewell } from "./Farewell";
import { GUIDED } from "./Maker";

/** A file, what the server would make of it, and the sheet that it was tried against. */
type Brought = SheetTried & { file: File; was: unknown };

/** A player meets a ready-made character, and may keep it, try another or make their own. */
export function Welcome() {
  const { view, board, line, show, dismiss } = useTable();
  const seat = view.seat ?? "";
  const own = view.sheets[seat];
  const playing = Object.values(view.sheets).map((sheet) => sheet.name);
  const others = useKit()?.ready_made[seat]?.filter(({ name }) => !playing.includes(name));
  const [turn, setTurn] = useState(0);
  const [brought, setBrought] = useState<Brought>();
  const { attempt, error } = useAttempt();
  useEffect(() => {
    if (!own) dismiss();
  }, []);
  if (!own) return null;

  const cast = [...(own.status === "dead" ? [] : [own]), ...(others ?? [])];
  const sheet = brought?.sheet ?? cast[turn % cast.length] ?? own;
  const corrects = brought?.args.kind === "correction";

  async function bring(file: File, query = "") {
    const upload = { token: line.token, body: file };
    setBrought({
      ...(await call<SheetTried>(`${line.path}/sheets${query}`, upload)),
      file,
      was: own,
    });
  }

  async function keepIt() {
    const args = brought ? { ...brought.args, was: brought.was } : { kind: "newcomer", sheet };
    if (sheet !== own) await line.send("take_character", args);
    dismiss();
  }

  return (
    <Panel title="Who will you be?" onClose={dismiss}>
      <article class="sheet paper">
        <board.Sheet seat={seat} sheet={sheet} still />
      </article>
      {brought && (
        <>
          <small class="soft">
            If any letter looks wrong, save the file as UTF-8 and open it again.
          </small>
          <Switch
            label={`This is ${own.name || "my character"}, corrected`}
            note={
              corrects ? brought.told.join(" ") || "Nothing would change." : "Off: somebody new."
            }
            value={corrects}
            onChange={(same) =>
              attempt(() => bring(brought.file, `?kind=${same ? "correction" : "newcomer"}`))
            }
          />
        </>
      )}
      {sheet !== own && !corrects && <Farewell />}
      <Alarm>{error}</Alarm>
      <Main onClick={() => attempt(keepIt)}>
        <span class="clip">Play as {sheet.name || "this one"}</span>
      </Main>
      <div class="wrap centred">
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
        <FilePicker label="Open a character file" onPick={(file) => attempt(() => bring(file))} />
      </div>
    </Panel>
  );
}
