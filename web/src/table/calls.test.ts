import { expect, test } from "vitest";
import type { View } from "../api/types";
import { callOf, choiceIn, clausesFor, lacksButtons } from "./calls";

const view = {
  verbs: {
    say: { written: "" },
    call_check: { written: "check {cost}" },
    call_blind_pay: { written: "blind pay {cost}" },
    deal: { written: "draw {difficulty}" },
  },
} as unknown as View;

test.each([
  ["check 6", { verb: "call_check", slot: "cost", value: 6 }],
  [" Blind  Pay 12 ", { verb: "call_blind_pay", slot: "cost", value: 12 }],
  ["draw Tough", { verb: "deal", slot: "difficulty", value: "tough" }],
  ["check", undefined],
  ["draw a card", undefined],
  ["2d6", undefined],
])("`%s` is read as its move", (code, call) => expect(callOf(code, view)).toEqual(call));

test("only the clauses that would fill a slot are quoted", () => {
  const text =
    "He lies. Stopping him is `check 6`; the fire is `check 9`.\nRoll `2d6`. `draw grim`";
  expect(clausesFor(text, ["cost"], view)).toEqual([
    "Stopping him is `check 6`;",
    "the fire is `check 9`.",
  ]);
});

test.each([
  ["Choice: Swim the horses draw tough Success: You land.", "Swim the horses"],
  ["Choice: draw tough", undefined],
  ["The lock is old, so draw tough", undefined],
])("the choice in %j is %j", (line, choice) => {
  expect(choiceIn(line, "draw tough")).toBe(choice);
});

test.each([
  ["Check: read her face (easy)", true],
  ["Reading her face is `check 5`", false],
  ["She keeps a checked shawl in a drawer", false],
])("whether %j lacks buttons is %j", (text, lacks) => {
  expect(lacksButtons(text)).toBe(lacks);
});
