/** The open scene, as a page: all that it takes to run it, or for a player to follow it. */

import "./ScenePage.css";
import type { Entry, LoreEntry } from "../api/types";
import { isPrivate, isToldOf } from "../journal/entries";
import { Passages } from "../journal/Passage";
import { Section } from "../parts/Panel";
import { NamesAreListed, Rich } from "../rich/Rich";
import { isTheEnd, lacksButtons } from "../table/calls";
import { can, isGameMaster, useAllLore, useTable } from "../table/context";
import { CastRow } from "./CastRow";
import { distinct, isSomewhere, titleOf, useScene } from "./useScene";

const MOST_SO_FAR = 5;
const NOT_OF_THE_SCENE = ["session", "previously", "epilogue"];

export function ScenePage() {
  const { view, board, lore } = useTable();
  const { scene, cast, clocks, pinned, putUp, soFar } = useScene();
  const inPlay = board.inPlay?.(view).map((it) => lore.cards[it.lore]) ?? [];
  const present = cast.filter(
    (card) => !isSomewhere(card) && !(card.pinned && card.kind === "handout"),
  );
  const here = distinct(...inPlay, ...present, ...clocks);
  const atHand = distinct(putUp, ...pinned).filter((card) => !here.includes(card));
  const rows = (cards: LoreEntry[]) => (
    <ul>
      {cards.map((card) => (
        <CastRow key={card.id} card={card} soFar={soFar} />
      ))}
    </ul>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section key={scene?.id} class="leaf stack scene-page" aria-label="The scene" tabIndex={0}>
      {scene ? <Text scene={scene} /> : <p class="soft">No scene is open yet.</p>}
      {here.length > 0 && <Section title="In this scene">{rows(here)}</Section>}
      {can(view, "set_scene") && !view.adventure && (
        <Onward scene={scene} named={cast.filter(isSomewhere)} />
      )}
      <SoFar soFar={soFar} />
      {atHand.length > 0 && <Section title="At hand">{rows(atHand)}</Section>}
    </section>
  );
}

/** Shows the scene's name, its front to read out, and to a game master its back. */
function Text({ scene }: { scene: LoreEntry }) {
  const { view, board } = useTable();
  const title = titleOf(scene);
  return (
    <NamesAreListed.Provider value={true}>
      <h2 dir="auto" class={title === scene.name ? "display" : "aloud"}>
        {title}
      </h2>
      {scene.text && scene.text !== title && (
        <div class="aloud words">
          <Rich text={scene.text} of={scene} />
        </div>
      )}
      {scene.secret && isGameMaster(view) && (
        <div class="only-you">
          <p class="cap">{scene.back_shown_to?.length === 0 ? "Only you" : "The back"}</p>
          <div class="words">
            <Rich text={scene.secret} of={scene} />
          </div>
          {board.exampleCall && lacksButtons(scene.secret) && (
            <small class="soft">
              For a button, write a call between backticks: <code>`{board.exampleCall}`</code>
            </small>
          )}
        </div>
      )}
    </NamesAreListed.Provider>
  );
}

/** Offers the scenes and places that this one names, and the next prepared scene if it names none. */
function Onward({ scene, named }: { scene?: LoreEntry; named: LoreEntry[] }) {
  const { view, entries, read, show } = useTable();
  const all = useAllLore();
  const wasWaved = entries.some(({ kind }) => kind === "scene_waved");
  const isAScene = ({ kind }: LoreEntry) => kind === "scene";
  const nextScene = all?.find((card) => isAScene(card) && card.hidden);
  // An adventure that starts at a place shows it from the start.
  const places = scene ? [] : all?.filter((it) => isSomewhere(it) && it.folder);
  const start = wasWaved ? undefined : places?.find((card) => !card.hidden);
  const prepared = start ?? nextScene ?? places?.[0];
  const onward = named.some(isAScene) ? named : distinct(prepared, ...named);
  const ways = isTheEnd(scene?.secret ?? "") ? [] : onward;
  const hasNoPrep = all && !ways.length && !scene && can(view, "deal_adventure");
  const choice = (label: string | undefined, onClick: () => void, key = label) => (
    <button key={key} type="button" class="choice" onClick={onClick}>
      <span class="two-lines">{label}</span>
    </button>
  );
  const move = (verb: string) => choice(view.verbs[verb]?.label, () => show({ is: "move", verb }));
  return (
    <Section title="Where next">
      <div class="choices">
        {ways.map(({ id, name }) => choice(name, () => read({ id }), id))}
        {move("set_scene")}
        {hasNoPrep && choice("Bring your notes", () => show({ is: "bring" }))}
        {hasNoPrep && move("deal_adventure")}
      </div>
    </Section>
  );
}

/** Shows the last few things that have happened in the scene, the latest first. */
function SoFar({ soFar }: { soFar: Entry[] }) {
  const told = soFar.filter(
    (entry) =>
      isToldOf(entry) &&
      !NOT_OF_THE_SCENE.includes(entry.kind) &&
      (entry.kind !== "revealed" || isPrivate(entry)),
  );
  if (!told.length) return null;
  return (
    <Section title="So far, latest first">
      <NamesAreListed.Provider value={true}>
        <ol class="passages">
          <Passages entries={told.slice(-MOST_SO_FAR).reverse()} />
        </ol>
      </NamesAreListed.Provider>
    </Section>
  );
}
