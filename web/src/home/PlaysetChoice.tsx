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
  /** Chooses a playset. One that is a folder comes with its zip. */
  onChoose: (playset?: PlaysetOffered, zip?: Blob) => void;
}

const NO_PLAYSET =
  "That has no playset.yaml at its top. Open the table without it, and then choose Bring notes in Lore.";

/** Offers a playset to start with: one that comes with the game, or one from a file or a folder. */
export function PlaysetChoice({ game, chosen, onChoose }: Props) {
  const all = useFetchedOnce("playsets", () => call<PlaysetOffered[]>(`${INTERNAL}/playsets`));
  const games = useGames();
  const { attempt, error, setError } = useAttempt();
  const [guessed, setGuessed] = useState(false);
  const ours = all?.filter((each) => each.game === game) ?? [];
  const brought = chosen && !ours.some(({ playset }) => playset === chosen.playset) ? [chosen] : [];

  async function open(first: File, files: File[]) {
    const { fromPicker, isZip, playsetFileIn, zipOf } = await import("../api/folders");
    const isAFolder = isZip(first) || first.webkitRelativePath;
    const zip = isAFolder ? await zipOf(fromPicker(files)) : undefined;
    const body = zip ? await playsetFileIn(zip) : first;
    if (!body) throw new Error(NO_PLAYSET);
    const path = `${INTERNAL}/playsets${zip ? "?of_a_folder" : ""}`;
    const read = await call<PlaysetOffered>(path, { body });
    setGuessed(await isNotUtf8(body));
    if (read.game === game) return onChoose(read, zip);
    const title = games?.find(({ id }) => id === read.game)?.title ?? read.game;
    throw new Error(`That playset is for ${title}. Close this, and choose that game.`);
  }

  const pick = (first: File, files: File[]) => attempt(() => open(first, files), first);

  const option = (name: string, note: string, playset?: PlaysetOffered) => (
    <Option
      key={playset?.playset}
      chosen={playset?.playset === chosen?.playset}
      onClick={() => {
        setError(null);
        if (playset !== chosen) onChoose(playset);
      }}
    >
      {playset?.has_cover && (
        <img src={`${INTERNAL}/playsets/${playset.playset}/cover`} alt="" loading="lazy" />
      )}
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
        {brought.map((it) => option(it.name, `From your file. ${it.about} ${it.credit}`, it))}
        {option("None", "The game as it comes, and a story of your own.")}
        {ours.map((it) => option(it.name, `${it.about} ${it.credit}`, it))}
        {guessed && brought.length > 0 && <EncodingWarning />}
        <div class="wrap centred">
          <FilePicker label="Open a playset file" onPick={pick} />
          <FilePicker label="Open a playset folder" several="folder" onPick={pick} />
        </div>
        <Alarm>{error}</Alarm>
      </div>
    </details>
  );
}
