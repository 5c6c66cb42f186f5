/** The shared screen: a stage with no controls, which reads from across a room. */

import "./Television.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LoreEntry } from "../api/types";
import { Icon } from "../parts/Icon";
import { classes } from "../parts/words";
import { Clock } from "../rich/Clock";
import { firstWords } from "../rich/firstWords";
import { Picture, Portrait } from "../rich/Picture";
import { usePlaysetArt } from "../rich/playsetArt";
import { Rich } from "../rich/Rich";
import { nameOf, useAllLore, useTable } from "../table/context";
import { JoinCorner } from "./JoinCorner";
import { Backdrop, classOfTitle, People, type Setting } from "./Scenery";
import { titleOf, useScene } from "./useScene";

const MOST_POSTERS = 5;
const LONGEST_SUBTITLE = 280;
const SUBTITLE_MS = 20_000;

interface Props extends Setting {
  /** The check or draw that has come forward, if there is one. */
  play: ComponentChildren;
}

export function Television({ play, caption, posters }: Props) {
  const { id, view, board, line, online } = useTable();
  const { scene, clocks, putUp } = useScene();
  const cover = usePlaysetArt(id, line.token, view, board)?.cover ?? board.cover;
  const subtitle = useSubtitle();
  const title = scene ? titleOf(scene) : view.name;
  const above = [scene ? view.name : (view.playset ?? board.title)].filter((it) => it !== title);
  if (view.session) above.push(`${view.in_session ? "Session" : "After session"} ${view.session}`);
  const words = scene && !view.staging.backdrop && title !== scene.text && scene.text;
  return (
    <div class={classes("television felt", Boolean(play) && "busy")}>
      {!view.staging.backdrop && (
        <div class={classes("backdrop", scene && "faint")}>
          <img src={cover} alt="" />
        </div>
      )}
      <Backdrop />
      <header>
        <p class="cap">{above.join(" · ")}</p>
        <h1 dir="auto" class={classOfTitle(title)}>
          {title}
        </h1>
      </header>
      <ul class="clocks" aria-label="Clocks">
        {clocks.map(({ id, name, size, filled }) => (
          <li key={id}>
            <Clock size={size ?? 0} filled={filled} />
            <b class="two-lines">{name}</b>
          </li>
        ))}
      </ul>
      <div class="company">
        <div class="posters">
          {posters?.drawn}
          <People most={Math.max(0, MOST_POSTERS - (posters?.count ?? 0))} />
        </div>
        {words && <p class="read-out">{firstWords(words, 320)}</p>}
      </div>
      <p class="caption" role="status">
        {online ? !play && (subtitle ?? caption) : "Connection lost. Reconnecting…"}
      </p>
      <footer>
        {Object.keys(view.sheets).map((seat) => (
          <Character key={seat} seat={seat} />
        ))}
      </footer>
      {putUp && <PutUp card={putUp} />}
      {play && (
        <div class="forward">
          <section class="centre" aria-label="On the table">
            {play}
          </section>
          {view.pending && <p class="prompt">{view.prompt}</p>}
        </div>
      )}
      {(!view.session || view.staging.shows_invite) && <JoinCorner />}
    </div>
  );
}

/** Returns the last thing that somebody has written, for long enough to read it. */
function useSubtitle(): string | undefined {
  const said = useTable().fresh.findLast(({ kind }) => kind === "say");
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    if (said)
      setShown(`${said.data.speaker}: ${firstWords(String(said.data.text), LONGEST_SUBTITLE)}`);
  }, [said]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SUBTITLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

function Character({ seat }: { seat: string }) {
  const { view, board } = useTable();
  return (
    <div class={classes("character paper", view.waiting_on.includes(seat) && "waited")}>
      <Portrait seat={seat} />
      <b class="two-lines">{nameOf(view, seat)}</b>
      {board.Condition && <board.Condition seat={seat} />}
    </div>
  );
}

/** Fills the screen with a map and its pins, or with a handout. */
function PutUp({ card }: { card: LoreEntry }) {
  const { name, text, picture, alt, pins } = card;
  return (
    <section class="put-up" aria-label={name}>
      {picture && (
        <div class="sheet-of-paper">
          <Picture picture={picture} alt={alt || name} onLoad={keepShape} />
          {pins.length > 0 && <Pins pins={pins} />}
          {card.kind !== "handout" && <h2 class="display paper name">{name}</h2>}
        </div>
      )}
      {(!picture || (card.kind === "handout" && text)) && (
        <article class={classes("paper", text.length > 700 && "long")}>
          <h2 class="display">{name}</h2>
          <Rich text={text} of={card} unlinked />
        </article>
      )}
    </section>
  );
}

/** Gives a picture's frame the picture's own shape, so that a pin lands where it was put. */
function keepShape(image: HTMLImageElement): void {
  image.parentElement?.style.setProperty("--shape", `${image.naturalWidth / image.naturalHeight}`);
}

function Pins({ pins }: Pick<LoreEntry, "pins">) {
  const all = useAllLore();
  return pins.map(({ x, y, lore }) => (
    <span key={lore} class="marker" style={{ left: `${x * 100}%`, top: `${y * 100}%` }}>
      <b class="paper clip">{all?.find(({ id }) => id === lore)?.name}</b>
      <Icon name="place" />
    </span>
  ));
}
