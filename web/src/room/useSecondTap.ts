import { useLayoutEffect, useRef } from "preact/hooks";

/** How long it takes to see that the screen has changed, and to stop a finger on its way down. */
const TO_NOTICE_MS = 500;
/** How long somebody may wait for a slow answer before they tap the same button again. */
const PATIENCE_MS = 5_000;
const SAME_PLACE_PX = 40;

/**
 * Swallows a tap that repeats the last one just as `step` changes, since it was meant for the step
 * that has gone. Pause, and the keyboard, are always heard.
 */
export function useSecondTap(step: string): void {
  const changedAt = useRef(0);
  useLayoutEffect(() => {
    changedAt.current = performance.now();
  }, [step]);

  useLayoutEffect(() => {
    let last = { x: 0, y: 0, at: -Infinity };
    function onClick(event: MouseEvent) {
      const { clientX: x, clientY: y, timeStamp, detail, target } = event;
      if (!detail || (target as Element).closest(".pause")) return;
      const changed = changedAt.current;
      const followsATap = last.at <= changed && changed - last.at < PATIENCE_MS;
      const isRepeat = followsATap && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
      if (isRepeat && timeStamp - changed < TO_NOTICE_MS) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { x, y, at: performance.now() };
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}
