import { expect, test } from "vitest";
import { withChanges } from "./changes";

test("changes replace and splice, and what they leave alone is shared", () => {
  const held = { zones: { hand: ["2c", "5d", "Ks"], deck: [] }, story: { facts: [] }, version: 1 };
  const now = withChanges(held, [
    [["zones", "hand"], ["9h", "9s"], 1, 2],
    [["version"], 2],
  ]);
  expect([now.zones.hand, now.version]).toEqual([["2c", "9h", "9s", "Ks"], 2]);
  expect([now.story === held.story, now.zones.deck === held.zones.deck]).toEqual([true, true]);
  expect(held.zones.hand).toEqual(["2c", "5d", "Ks"]);
});

test("a text is spliced by characters, as the server counts them", () => {
  expect(withChanges({ notes: "🐎🐎 go" }, [[["notes"], "stop", 3, 5]]).notes).toBe("🐎🐎 stop");
});

test("a number in a path is an index, and the list stays a list", () => {
  const held = { offers: [{ label: "Fish" }, { label: "Pay" }] };
  const now = withChanges(held, [[["offers", 1, "label"], "Pay up"]]);
  expect(now.offers).toEqual([{ label: "Fish" }, { label: "Pay up" }]);
  expect([now.offers[0] === held.offers[0], held.offers[1]?.label]).toEqual([true, "Pay"]);
});

test("null is a value like any other", () => {
  expect(withChanges({ pending: "4" }, [[["pending"], null]])).toEqual({ pending: null });
});
