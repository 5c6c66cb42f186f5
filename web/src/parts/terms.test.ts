import { expect, test } from "vitest";
import { wordingOf } from "./terms";

const t = wordingOf({
  braid: "an oath",
  braids: "oaths",
  ability: "a $& feat",
  gun: "a sword",
  sense: "a word",
  word: "a charm",
  House: "a court",
  Thing: "a hound",
  "Thing That Hunts": "a hound",
});

test.each([
  ["A braid for a braid", "An oath for an oath"],
  ["Braids: 2 braids", "Oaths: 2 oaths"],
  ["an ability", "a $& feat"],
  ["The Gun's gun has begun", "The Sword's sword has begun"],
  ["a sense, not a word", "a word, not a charm"],
  ["The House keeps house", "The Court keeps house"],
  ["the Thing That Hunts", "the Hound"],
])("%s", (ours, shown) => expect(t(ours)).toBe(shown));

test("with no terms nothing changes", () => expect(wordingOf({})("A braid")).toBe("A braid"));
