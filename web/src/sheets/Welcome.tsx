import { useEffect, useState } from "preact/hooks";
import { useGameInfo } from "../api/games";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import { Alarm, FilePicker, Main, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { sceneOf } from "../scenes";
import { useTable } from "../table/context";
import { GUIDED } from "./Maker";

/** A new arrival meets a ready-made character, and may keep it, try another or make their own. */
export function Welcome() {
  const { view, line, show, dismiss } = useTable();
  const seat = view.seat ?? "";
  const scene = sceneOf(view);
  const own = view.sheets[seat];
  const playing = Object.values(view.sheets).map((sheet) => sheet.name);
  const others = useGameInfo(view.game)?.ready_made[seat]?.filter(
    ({ name }) => !playing.includes(name),
  );
  const [turn, setTurn] = useState(0);
  const [brought, setBrought] = useState<typeof own>();
  const { attempt, error } = useAttempt();
  useEffect(() => {
    if (!own) dismiss();
  }, []);
  if (!own) return null;

  const cast = [own, ...(others ?? [])];
  const sheet = brought ?? cast[turn % cast.length] ?? own;
  const bring = async (file: File) =>
    setBrought(await call<typeof own>(`/games/${view.game}/sheets`, { body: file }));
  async function keepIt() {
    const whole = Object.entries(sheet).filter(([field]) => !scene.staysBehind.includes(field));
    const changes = brought ? Object.fromEntries(whole) : scene.character(sheet);
    if (sheet !== own) await line.send("edit_sheet", { who: seat, changes });
    dismiss();
  }

  return (
    <Panel title="Who will you be?" onClose={dismiss}>
      <article class="sheet paper">
        <scene.Sheet seat={seat} sheet={sheet} still />
      </article>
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
