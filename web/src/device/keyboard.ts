const IN_AN_INPUT_METHOD = 229;

/** Not the Enter that confirms a word in Japanese, which Safari sends after composing has ended. */
export function isEnter(event: Pick<KeyboardEvent, "key" | "isComposing" | "keyCode">): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IN_AN_INPUT_METHOD;
}

export const fieldInUse = () => document.activeElement?.closest("input, textarea");

/** Whatever makes the window smaller, be it the keyboard itself or a turn of the phone. */
export function keepFieldInView(): void {
  visualViewport?.addEventListener("resize", () =>
    requestAnimationFrame(() => fieldInUse()?.scrollIntoView({ block: "nearest" })),
  );
}
