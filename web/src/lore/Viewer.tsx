import { useRef, useState } from "preact/hooks";
import { EVERY_TAP, useAttempt } from "../api/hooks";
import type { LoreEntry, Pin } from "../api/types";
import { Alarm, Field, Quiet, Tool } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { classes } from "../parts/words";
import { Picture } from "../rich/Picture";
import { isEditable, useAllLore, useTable } from "../table/context";
import { searchCards } from "./search";

const showAll = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

const MAX_ZOOM = 6;
const ROOM_FOR_PINS = 30;

/** The panel that zooms a card's picture. A place's is a map, whose pins lead to other cards. */
export function Viewer({ card }: { card: LoreEntry }) {
  const { view, lore, line, read, dismiss } = useTable();
  const all = useAllLore() ?? [];
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(1);
  const [fitted, setFitted] = useState(0);
  const [words, setWords] = useState<string | null>(null);
  const [placing, setPlacing] = useState<LoreEntry | null>(null);
  const { attempt, error } = useAttempt();
  function save(pins: Pin[]) {
    const edit = { lore: card.id, changes: { pins }, was: { pins: card.pins } };
    attempt(() => line.send("edit_lore", edit), EVERY_TAP);
  }
  const found =
    words === null
      ? []
      : searchCards(all, words).filter(({ id, kind }) => id !== card.id && kind !== "fact");
  const others = (id: string) => card.pins.filter((pin) => pin.lore !== id);

  /** Sets the width at which the whole picture is seen, or at which a long strip can be read. */
  function fit({ naturalWidth: width, naturalHeight: height }: HTMLImageElement) {
    const across = ((frame.current as HTMLElement).clientWidth - ROOM_FOR_PINS) / width;
    const down = (innerHeight * 0.68 - ROOM_FOR_PINS) / height;
    const isStrip = Math.max(width / height, height / width) > 3;
    const scale = isStrip ? Math.min(1, Math.max(across, down)) : Math.min(across, down, MAX_ZOOM);
    setFitted(width * scale);
  }

  function zoomTo(next: number) {
    const box = frame.current as HTMLElement;
    const [x, y] = [box.scrollLeft + box.clientWidth / 2, box.scrollTop + box.clientHeight / 2];
    setZoom(next);
    requestAnimationFrame(() =>
      box.scrollTo(
        (x * next) / zoom - box.clientWidth / 2,
        (y * next) / zoom - box.clientHeight / 2,
      ),
    );
  }

  function place(lore: string, { currentTarget, clientX, clientY, detail }: MouseEvent) {
    const map = (currentTarget as HTMLElement).getBoundingClientRect();
    const seen = (frame.current as HTMLElement).getBoundingClientRect();
    // A keyboard's click has no position (`detail` is 0), so the pin goes mid-view.
    const [x, y] = detail
      ? [clientX, clientY]
      : [seen.x + seen.width / 2, seen.y + seen.height / 2];
    const share = (along: number) => Math.min(1, Math.max(0, along));
    save([
      ...others(lore),
      { lore, x: share((x - map.x) / map.width), y: share((y - map.y) / map.height) },
    ]);
    setPlacing(null);
  }

  return (
    <Panel title={card.name} onClose={dismiss}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section ref={frame} class="viewer" aria-label="The picture" tabIndex={0}>
        <div style={{ "--zoom": zoom, "--fitted": `${fitted}px` }}>
          {card.picture && (
            <Picture picture={card.picture} alt={card.alt || card.name} onLoad={fit} />
          )}
          {card.pins.map(({ x, y, lore: id }) => (
            <button
              key={id}
              type="button"
              class={classes("pin", x > 0.5 && "leftward")}
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              onClick={() => read({ id })}
            >
              <Icon name="place" />
              <span class={classes("paper clip", lore.cards[id]?.hidden && "veiled")}>
                {lore.cards[id]?.name}
              </span>
            </button>
          ))}
          {placing && (
            <button
              type="button"
              class="placing"
              aria-label={`Put the pin for ${placing.name} here`}
              onClick={(event) => place(placing.id, event)}
            />
          )}
        </div>
      </section>
      <div class="wrap centred">
        <Tool icon="minus" label="Zoom out" onClick={() => zoomTo(Math.max(1, zoom / 1.5))} />
        <Tool icon="plus" label="Zoom in" onClick={() => zoomTo(Math.min(MAX_ZOOM, zoom * 1.5))} />
        {isEditable(card, view) && card.kind === "place" && (
          <Quiet onClick={() => setWords(words === null ? "" : null)}>Pins</Quiet>
        )}
      </div>
      <p role="status" class="centred">
        {placing && `Tap where ${placing.name} goes.`}
      </p>
      <Alarm>{error}</Alarm>
      {words !== null && !placing && (
        <div ref={showAll} class="pinning">
          <Field label="Which card does the pin lead to?" value={words} onChange={setWords} />
          {!found.length && (
            <p class="soft">No card matches. Write one first, with New card in Lore.</p>
          )}
          {found.slice(0, 5).map((each) => (
            <div key={each.id} class="row spaced">
              <Quiet
                onClick={() => {
                  setPlacing(each);
                  showAll(frame.current);
                }}
              >
                {each.name}
              </Quiet>
              {card.pins.length > others(each.id).length && (
                <Tool
                  icon="cross"
                  label={`Take out the pin for ${each.name}`}
                  onClick={() => save(others(each.id))}
                />
              )}
            </div>
          ))}
        </div>
      )}
    </Panel>
  );
}
