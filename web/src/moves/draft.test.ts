import { expect, test } from "vitest";
import { withName } from "./draft";

test("a name that is there already gets a number", () => {
  const names = ["Bandit", " bandit ", "Bandit", "", "p1"].reduce<string[]>(
    (all, typed) => withName(all, typed, ["p1"]),
    [],
  );
  expect(names).toEqual(["Bandit", "bandit 2", "Bandit 3", "p1 2"]);
});
