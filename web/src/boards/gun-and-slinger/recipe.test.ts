import { expect, test } from "vitest";
import type { GunAndSlingerSheet, Power } from "../../api/types";
import { changesFor, powerFrom, recipeOf } from "./recipe";

const sheet = {
  ...{ runes: ["Ember: it warms", "Bell"], senses: [], words: [], abilities: [], trinkets: [] },
  powers: { Ember: { uses: 1 } },
} as unknown as GunAndSlingerSheet;

test.each<Power["effect"]>([
  {},
  { add: 3 },
  { add: -2 },
  { add: "flip" },
  { peek: 4 },
  { flip: { clubs: "Rain" } },
])("the effect %j comes back from the controls", (effect) => {
  const power = { text: "So", uses: 2, cost: { cards: 1 }, effect };
  expect(powerFrom(recipeOf("Ember", "rune", power))).toEqual(power);
});

test("a new name keeps the rest of the line, and takes the power with it", () => {
  const changes = changesFor(sheet, recipeOf("Cinder", "rune", { uses: 1 }), "Ember");
  expect(changes.runes).toEqual(["Cinder: it warms", "Bell"]);
  expect(Object.keys(changes.powers as object)).toEqual(["Cinder"]);
});

test("with nothing set, it is only a line", () => {
  expect(changesFor(sheet, recipeOf("Rope", "trinket"))).toEqual({
    trinkets: ["Rope"],
    powers: sheet.powers,
  });
});
