import { useState } from "preact/hooks";
import { useGames } from "../api/games";
import { useAttempt, useFetchedOnce } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { GameId, PlaysetOffered } from "../api/types";
import { Alarm, FilePicker, Option } from "../parts/controls";
import { EncodingWarning, isNotUtf8 } from "../sheets/encoding";

interface Props {
  game: GameId;
  chosen?: PlaysetOffered;
  onChoose: (playset?: PlaysetOffered) => void;
}

/** Offers a playset to start with: one that comes with the game, or one from a file. */
export function PlaysetChoice({ game, chosen, onChoose }: Props) {
  const all = useFetchedOnce("playsets", () => call<PlaysetOffered[]>(`${INTERNAL}/playsets`));
  const games = useGames();
  const { attempt, error, setError } = useAttempt();
  const [guessed, setGuessed] = useState(false);
  const ours = all?.filter((each) => each.game === game) ?? [];
  const brought = chosen && !ours.some(({ playset }) => playset === chosen.playset) ? [chosen] : [];

  async function open(file: File) {
    const read = await call<PlaysetOffered>(`${INTERNAL}/playsets`, { body: file });
    setGuessed(await isNotUtf8(file));
    if (read.game === game) return onChoose(read);
    const title = games?.find(({ id }) => id === read.game)?.title ?? read.game;
    throw new Error(`That playset is for ${title}. Close this, and choose that game.`);
  }

  const option = (name: string, note: string, playset?: PlaysetOffered) => (
    <Option
      key={playset?.playset}
      chosen={playset?.playset === chosen?.playset}
      onClick={() => {
        setError(null);
        onChoose(playset);
      }}
    >
      <b class="clip">{name}</b>
      <small>{note}</small>
    </Option>
  );
  return (
    <details>
      <summary class="line">
        <span class="clip">
          {chosen ? `Playset: ${chosen.name}` : "Start with an adventure or a playset"}
        </span>
      </summary>
      <div class="stack playsets">
        {option("None", "The game as it comes, and a story of your own.")}
        {[...ours, ...brought].map((it) => option(it.name, `${it.about} ${it.credit}`, it))}
        {guessed && brought.length > 0 && <EncodingWarning />}
        <FilePicker
          label="Open a playset file"
          onPick={(file) => attempt(() => open(file), file)}
        />
        <Alarm>{error}</Alarm>
      </div>
    </details>
  );
}
