import { expect, test } from "vitest";
import type { Entry } from "../api/types";
import { standing } from "./entries";

const journal = (...entries: [string, object?][]) =>
  entries.map(([kind, data = {}], at) => ({ seq: at + 1, kind, data }) as Entry);
const left = (entries: Entry[]) => standing(entries).map(({ seq }) => seq);

test("a waved scene takes with it what it read out, and not what the players did", () => {
  const entries = journal(
    ["scene"],
    ["narration"],
    ["scene"],
    ["revealed", { opens_a_scene: true }],
    ["narration"],
    ["revealed", { in_passing: "person" }],
    ["say"],
    ["scene_waved"],
    ["scene"],
    ["narration"],
  );
  expect(left(entries)).toEqual([1, 2, 7, 8, 9, 10]);
});

test("a waved spark goes, and so does an undone entry", () => {
  const entries = journal(
    ["spark", { spark: "a" }],
    ["spark", { spark: "b" }],
    ["waved", { spark: "a" }],
    ["check"],
    ["undo", { struck: [4] }],
  );
  expect(left(entries)).toEqual([2, 3, 5]);
});
