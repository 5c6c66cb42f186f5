import { expect, test } from "vitest";
import { draftOf, withName } from "./draft";
import { choice, offer, pick, slot } from "./forms.fixture";

test("a name that is there already gets a number", () => {
  const names = ["Bandit", " bandit ", "Bandit", "", "p1"].reduce<string[]>(
    (all, typed) => withName(all, typed, ["p1"]),
    [],
  );
  expect(names).toEqual(["Bandit", "bandit 2", "Bandit 3", "p1 2"]);
});

test("a lone choice is made, a stale one is dropped, and what is missing stands in the way", () => {
  const draft = draftOf(offer([pick("ask", "seat", "gun"), pick("rank", "rank", "5", "6")]), {
    rank: "K",
  });
  expect([draft.args, draft.obstacle]).toEqual([{ ask: "gun" }, "Which rank?"]);
});

test("slots and choices follow the choices before them", () => {
  const injuries = [
    choice("Cut", { given: { who: ["p1"] } }),
    choice("Burn", { given: { who: ["p2"] } }),
  ];
  const form = offer([
    pick("who", "seat", "p1", "p2"),
    slot("pick", "injury", { choices: injuries }),
    slot("words", "why", { given: { who: ["p1"] } }),
  ]);
  const draft = draftOf(form, { who: "p2", injury: "Cut", why: "Because" });
  expect([draft.args, draft.obstacle]).toEqual([{ who: "p2", injury: "Burn" }, null]);
});

test("the first preview that fits fills in the rest, and one that falls short is an obstacle", () => {
  const previews = [
    { args: { rank: "6" }, allowed: true, sum: { verdict: "Meets 6" } },
    { args: { rank: "5" }, allowed: false, sum: { verdict: "1 short" } },
  ];
  const form = offer([pick("rank", "rank", "5", "6")], { previews });
  expect(draftOf(form, {}).args).toEqual({ rank: "6" });
  expect(draftOf(form, { rank: "5" }).obstacle).toBe("That is 1 short.");
});
