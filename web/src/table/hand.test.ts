import { expect, test } from "vitest";
import { offer, pick } from "./forms.fixture";
import { argsForCards, sortedHand } from "./hand";

test("twins get keys of their own, and jokers come last", () => {
  const keys = sortedHand(["Jk", "10c", "2d", "10c"]).map(({ key }) => key);
  expect(keys).toEqual(["2d/0", "10c/0", "10c/1", "Jk/0"]);
});

test("tapped cards go to the slots that take them, in any order, or not at all", () => {
  const hand = ["Qh", "5c", "7d"];
  const form = offer([pick("queen", "card", "Qh"), pick("card", "card", "5c", "7d")]);
  expect(argsForCards(form, hand, ["5c", "Qh"])).toEqual({ queen: "Qh", card: "5c" });
  expect(argsForCards(form, hand, ["5c", "7d"])).toBeNull();
});
