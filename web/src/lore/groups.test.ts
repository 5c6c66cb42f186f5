import { expect, test } from "vitest";
import type { LoreEntry } from "../api/types";
import { groupsOf } from "./groups";

const card = (name: string, kind: string, folder: string | null) =>
  ({ name, kind, folder }) as LoreEntry;

test("cards are grouped by kind, and by any folder that says more than the kind", () => {
  const groups = groupsOf([
    card("Depot", "place", "Town"),
    card("Vane", "person", "NPCs/Law"),
    card("Ma", "person", null),
    card("Okoro", "person", "NPCs/Law"),
    card("Pell", "person", "people"),
  ]);
  expect(groups.map(({ title, cards }) => [title, cards.map(({ name }) => name)])).toEqual([
    ["People · NPCs/Law", ["Vane", "Okoro"]],
    ["People", ["Ma", "Pell"]],
    ["Places · Town", ["Depot"]],
  ]);
});
