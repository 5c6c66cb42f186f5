const IN_AN_INPUT_METHOD = 229;

/** Not the Enter that confirms a word in Japanese, which Safari sends after composing has ended. */
export function isEnter(event: Pick<KeyboardEvent, "key" | "isComposing" | "keyCode">): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IN_AN_INPUT_METHOD;
}
