/** Makes the Back button close whatever lies over the page, and leave only when nothing does. */

import { useLayoutEffect, useRef } from "preact/hooks";

const layers: { current: () => void }[] = [];
const isSpare = () => history.state?.spare === true;
let wasSpare = isSpare();
let hash = "";

/** Pushes a history entry for Back to use up. It is never removed, which could race a link. */
function addSpare(): void {
  if (!isSpare()) history.pushState({ spare: true }, "");
  wasSpare = true;
  hash = location.hash;
}

addEventListener("popstate", () => {
  // Pasting a link to the same table also leaves the spare entry.
  const wentBack = wasSpare && !isSpare() && location.hash === hash;
  wasSpare = isSpare();
  if (!wentBack) return;
  const top = layers.at(-1);
  if (!top) return history.back();
  top.current();
  setTimeout(() => layers.length && addSpare());
});

/** Has Back call `close` while `open` is true. The layer that opened last closes first. */
export function useBack(close: () => void, open = true): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    layers.push(layer);
    addSpare();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
    };
  }, [open]);
}
