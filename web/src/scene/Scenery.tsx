/** What everybody sees of the scene: its picture, its name, its clocks and the people present. */

import "./Scenery.css";
import type { ComponentChildren } from "preact";
import { Awaited } from "../journal/Awaited";
import { Quiet } from "../parts/controls";
import { Ribbon } from "../parts/pieces";
import { Emblem } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { Picture } from "../rich/Picture";
import { runsTheGame, useTable } from "../table/context";
import { distinct, titleOf, useScene } from "./useScene";

const LONG_TITLE = 36;
const MOST_AT_HAND = 3;

/** Returns the classes of a scene's name. One that is a whole sentence is set smaller. */
export const classOfTitle = (title: string) =>
  `two-lines ${title.length > LONG_TITLE ? "long" : "display"}`;

export function Backdrop() {
  const { backdrop } = useTable().view.staging;
  return (
    backdrop && (
      <div class="backdrop">
        <Picture key={backdrop.picture} {...backdrop} />
      </div>
    )
  );
}

/** Shows a poster for each of the last `most` people present, but for any that the rules show. */
export function People({ most }: { most: number }) {
  const { view, board } = useTable();
  const { onStage, soFar } = useScene();
  const inPlay = board.inPlay?.(view).map(({ lore }) => lore) ?? [];
  const present = onStage.filter(
    (card) => card.kind === "person" && !inPlay.includes(card.id) && !board.exitOf?.(card, soFar),
  );
  return present.slice(Math.max(0, present.length - most)).map((card) => (
    <div key={card.id} class="poster paper">
      <Emblem card={card} />
      <b class="wanted">{card.name}</b>
    </div>
  ));
}

/** Lists the open clocks, and whatever else everybody can see that is pinned or put up. */
function AtHand() {
  const { clocks, pinned, putUp } = useScene();
  const cards = distinct(putUp, ...clocks, ...pinned).filter(({ hidden }) => !hidden);
  const shown = cards.length > MOST_AT_HAND ? MOST_AT_HAND - 1 : MOST_AT_HAND;
  return (
    <ul class="at-hand" aria-label="Clocks and pinned cards">
      {cards.slice(0, shown).map((card) => (
        <li key={card.id}>
          <Emblem card={card} />
          <span class="two-lines">{card.name}</span>
        </li>
      ))}
      {cards.length > shown && <li>&nbsp;and {cards.length - shown} more</li>}
    </ul>
  );
}

/** What a game adds to the scene. */
export interface Setting {
  /** A few words above the scene's name, such as who is to narrate. */
  caption?: string | false;
  /** The game's own posters, and how many there are. */
  posters?: { drawn: ComponentChildren; count: number };
}

/** Draws the scene at rest. A tap on it opens the scene's page, where there is no tab for that. */
export function Scenery({ caption, posters }: Setting) {
  const { view, wide, beside, showTab } = useTable();
  const { scene } = useScene();
  if (!view.in_session) return <BetweenSessions />;
  const title = scene ? titleOf(scene) : view.name;
  const words = scene && !view.staging.backdrop && title !== scene.text && firstWords(scene.text);
  const above = caption || (!scene && !posters && `Session ${view.session}`);
  const name = <span dir="auto">{title}</span>;
  return (
    <div class="setting">
      <AtHand />
      <div class="posters">
        {posters?.drawn}
        <People most={Math.max(0, (wide ? 4 : 3) - (posters?.count ?? 0))} />
      </div>
      <div class="scene-name">
        {above && <p class="cap two-lines">{above}</p>}
        <h2 class={classOfTitle(title)}>
          {beside || runsTheGame(view) ? (
            name
          ) : (
            <button type="button" onClick={() => showTab("scene")}>
              <span class="unseen">Open the scene: </span>
              {name}
            </button>
          )}
        </h2>
        {!beside && <Awaited />}
        {words && (
          <p dir="auto" class="two-lines">
            {words}
            {words.length < scene.text.length && !/[.!?…”]\s*$/.test(words) && "…"}
          </p>
        )}
      </div>
    </div>
  );
}

function BetweenSessions() {
  const { view, show, showTab } = useTable();
  return (
    <>
      <Ribbon>{view.session ? "Between sessions" : "The table is set"}</Ribbon>
      {view.playset && !view.session && (
        <Quiet onClick={() => showTab("lore")}>Look through the playset's cards</Quiet>
      )}
      {view.seat && view.setup.length > 0 && !view.session && (
        <Quiet onClick={() => show({ is: "beginning" })}>Make the world</Quiet>
      )}
    </>
  );
}
