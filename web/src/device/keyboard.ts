/** Helpers for typing: the Enter key, input methods and on-screen keyboards. */

const IN_AN_INPUT_METHOD = 229;

/**
 * Returns whether Enter was pressed, other than to confirm a word in an input method. Safari sends
 * that Enter after composing has ended, so only its key code gives it away.
 */
export function isEnter(event: Pick<KeyboardEvent, "key" | "isComposing" | "keyCode">): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IN_AN_INPUT_METHOD;
}

/** Returns the text field that has the focus, if any. */
export const fieldInUse = () =>
  document.activeElement?.closest<HTMLInputElement>("input, textarea");

/** Scrolls the focused field into view whenever the viewport resizes, as when a keyboard opens. */
export function keepFieldInView(): void {
  visualViewport?.addEventListener("resize", () =>
    requestAnimationFrame(() => fieldInUse()?.scrollIntoView({ block: "nearest" })),
  );
}
