import { expect, test } from "vitest";
import { stillThere } from "./edits";

test.each([
  ["Rope\nOil\nSalt", "Rope\nSalt\nTea", "Rope\nSalt"],
  [{ text: "Rope\nOil", secret: undefined }, { text: "Rope", name: "Gear" }, { text: "Rope" }],
  [
    { injuries: ["Cut", "Burned"], grit: 1 },
    { injuries: ["Cut"], grit: 3 },
    { injuries: ["Cut"], grit: 3 },
  ],
  [undefined, "Rope", undefined],
])("after a restore, an edit of %j begins from what is left in %j", (was, saved, left) => {
  expect(stillThere(was, saved)).toEqual(left);
});
