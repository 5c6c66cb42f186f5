import { expect, test } from "vitest";
import type { View } from "../api/types";
import { draftOf } from "../table/draft";
import { choice, offer, pick, slot } from "../table/forms.fixture";
import { actOf } from "./act";

const view = { seats: [{ id: "p1", mentioned: "the {card} Kid" }] } as View;
const form = offer(
  [
    pick("who", "seat", "p1", "p2"),
    pick("card", "card", "Qh", "8c"),
    slot("picks", "toss", { choices: [choice("2c"), choice("3c")], least: 0 }),
    slot("flag", "hard", { default: false }),
  ],
  {
    acts: [
      { words: "Hit hard", when: { hard: true } },
      { words: "Give {card} to {who}" },
      { words: "Toss {toss}" },
    ],
  },
);

test.each([
  [{}, "Go"],
  [{ card: "Qh" }, "Go"],
  [{ card: "Qh", who: "p1" }, "Give the queen to the {card} Kid"],
  [{ card: "Qh", who: "p1", hard: true }, "Hit hard"],
  [{ toss: ["2c", "3c"] }, "Toss 2"],
])("with %j the button says %s", (args, words) => {
  expect(actOf(view, draftOf(form, args))).toBe(words);
});
