import { expect, test } from "vitest";
import type { LoreEntry } from "../api/types";
import { searchCards } from "./search";

const card = (name: string, more: Partial<LoreEntry> = {}) =>
  ({ name, text: "", secret: null, alt: "", closed: false, ...more }) as LoreEntry;

const CARDS = [
  card("Señor Ferry"),
  card("The debt", { text: "Owed to the ferry", secret: "by the senor" }),
  card("Old news", { closed: true }),
];
const names = (words: string) => searchCards(CARDS, words).map(({ name }) => name);

test("words are found in any order, case or accent, and on a back that can be read", () => {
  expect(names("FERRY senor")).toEqual(["Señor Ferry", "The debt"]);
  expect(names("ferry nothing")).toEqual([]);
});

test("the newest come first, and closed threads last", () => {
  expect(names(" ")).toEqual(["The debt", "Señor Ferry", "Old news"]);
});
