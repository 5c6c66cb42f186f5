import { expect, test } from "vitest";
import type { LoreEntry } from "../api/types";
import { firstWords } from "../rich/firstWords";
import { searchCards } from "./search";

const card = (name: string, more: Partial<LoreEntry> = {}) =>
  ({
    name,
    text: "",
    secret: null,
    alt: "",
    aliases: [],
    folder: null,
    closed: false,
    ...more,
  }) as LoreEntry;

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

test("prep follows in its own order, and is found by an alias", () => {
  const prep = [card("One", { folder: "" }), card("Two", { folder: "", aliases: ["Miller’s"] })];
  const found = (words: string) => searchCards([...prep, card("New")], words).map((it) => it.name);
  expect(found("")).toEqual(["New", "One", "Two"]);
  expect(found("miller's")).toEqual(["Two"]);
});

test("a card's first words have no markup, and lose nothing else", () => {
  const text = "## Who\n> [!note] ![a](picture:b)\n- **Tall**, [[A/B|him]], 2d6*10 and a_b";
  expect(firstWords(text).trim()).toBe("Tall, him, 2d6*10 and a_b");
});
