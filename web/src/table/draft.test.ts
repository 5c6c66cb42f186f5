import { expect, test } from "vitest";
import { draftOf, withName } from "./draft";
import { offer, pick } from "./forms.fixture";

test("a name that is there already gets a number", () => {
  const names = ["Bandit", " bandit ", "Bandit", "", "p1"].reduce<string[]>(
    (all, typed) => withName(all, typed, ["p1"]),
    [],
  );
  expect(names).toEqual(["Bandit", "bandit 2", "Bandit 3", "p1 2"]);
});

test("a preview that falls short stands in the way", () => {
  const previews = [{ args: { rank: "5" }, allowed: false, sum: { verdict: "1 short" } }];
  const form = offer([pick("rank", "rank", "5")], { previews });
  expect(draftOf(form, {}).obstacle).toBe("That is 1 short.");
});
