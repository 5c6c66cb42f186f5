import "./home.css";
import { useState } from "preact/hooks";
import { useGames } from "../api/games";
import type { GameId } from "../api/types";
import { boardOf, GAME_IDS } from "../boards";
import { PasteLink } from "../lobby/PasteLink";
import lamp from "../parts/art/lamp.svg";
import { Alarm, FilePicker, Main, Option, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { later } from "../parts/later";
import { importTable, playSolo, tryAlone } from "./starting";
import { Tickets } from "./Tickets";
import { useStarting } from "./useStarting";

const NewTable = later(() => import("./NewTable").then((it) => it.NewTable));

/** The home page, for choosing a game, starting or importing a table, and returning to one. */
export function Home() {
  const [game, setGame] = useState<GameId>(GAME_IDS[0]);
  const added = useGames()?.filter(({ id }) => !GAME_IDS.includes(id as GameId)) ?? [];
  const hasBoard = GAME_IDS.includes(game);
  const [starting, setStarting] = useState(false);
  const alone = useStarting();
  const bringing = useStarting();
  const [sending, setSending] = useState(false);
  function bringIn(file: File) {
    setSending(true);
    return importTable(file).finally(() => setSending(false));
  }
  return (
    <div class="home">
      <main class={`game-${game}`}>
        <img class="lamp" src={lamp} alt="" width="560" height="260" />
        <header>
          <h1 class="wordmark">
            <Icon name="mark" />
            Sixgun
          </h1>
          <p class="scene-words">Pull up a chair. Choose tonight’s game.</p>
        </header>
        <div class="home-table">
          <div class="games">
            {GAME_IDS.map((id) => {
              const { title, blurb, seating, cover } = boardOf({ game: id });
              return (
                <button
                  key={id}
                  type="button"
                  class="game paper"
                  aria-pressed={id === game}
                  onClick={() => setGame(id)}
                >
                  <img src={cover} alt="" width="276" height="226" />
                  <span class="display">{title}</span>
                  <span class="blurb">{blurb}</span>
                  <span class="cap">{seating}</span>
                  {id === game && <Icon name="tick" class="tick" />}
                </button>
              );
            })}
          </div>
          {added.length > 0 && (
            <div class="added-games">
              {added.map(({ id, title }) => (
                <Option key={id} chosen={id === game} onClick={() => setGame(id as GameId)}>
                  {title}
                </Option>
              ))}
            </div>
          )}
          <Main onClick={() => setStarting(true)}>Start a table</Main>
          {hasBoard && (
            <div class="row centred">
              <div class="way-in">
                <Quiet onClick={() => alone.start(() => tryAlone(game))}>Try it alone</Quiet>
                <small>A lesson, at once</small>
              </div>
              <div class="way-in">
                <Quiet onClick={() => alone.start(() => playSolo(game))}>
                  Start a solo campaign
                </Quiet>
                <small>In a world of your own</small>
              </div>
            </div>
          )}
          <Alarm>{alone.error}</Alarm>
          {alone.asking}
        </div>
      </main>
      <aside class="wall">
        <nav class="row" aria-label="Reference">
          {hasBoard && (
            <a class="quiet" href={`/rules/${game}`}>
              How to play
            </a>
          )}
          <a class="quiet" href="/odds">
            The odds
          </a>
        </nav>
        <Tickets />
        <PasteLink label="Have an old link? Paste it here" />
        <div class="stack centred">
          <FilePicker
            label="Import a table from a file"
            onPick={(file) => bringing.start(() => bringIn(file))}
          />
          {sending && (
            <small class="soft" role="status">
              Sending the table… A large one takes a few minutes.
            </small>
          )}
          <Alarm>{bringing.error}</Alarm>
          {bringing.asking}
        </div>
        <small class="soft credits">
          Unofficial. {GAME_IDS.map((id) => boardOf({ game: id }).credit).join(" ")}
        </small>
      </aside>
      {starting && <NewTable game={game} onClose={() => setStarting(false)} />}
    </div>
  );
}
