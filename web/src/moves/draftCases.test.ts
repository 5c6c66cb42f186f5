/** The browser's draft passes the cases of `tests/games/test_draft.py`, which explains them. */

import { expect, test } from "vitest";
import groups from "../../../tests/games/draft_cases.json" with { type: "json" };
import type { Args, Choice, Slot, View } from "../api/types";
import { draftOf } from "../table/draft";
import { choice, offer, slot } from "../table/forms.fixture";
import { actOf } from "./act";

interface Group {
  slots: { kind: Slot["kind"]; name: string; choices?: (string | Choice)[] }[];
  previews?: object[];
  acts?: object[];
  cases: Record<string, { chosen: Args; args: Args; missing?: string; says?: string }>;
}

const choiceOf = (it: string | Choice) =>
  typeof it === "string" ? choice(it) : choice(it.value, it);

function offerOf({ slots, previews = [], acts = [] }: Group) {
  return offer(
    slots.map((it) => slot(it.kind, it.name, { ...it, choices: it.choices?.map(choiceOf) ?? [] })),
    {
      acts,
      previews: previews.map((it) => ({ allowed: true, sum: { verdict: "The verdict" }, ...it })),
    },
  );
}

for (const group of groups as unknown as Group[]) {
  test.each(Object.entries(group.cases))("%s", (_, { chosen, args, missing, says }) => {
    const draft = draftOf(offerOf(group), chosen);

    expect(draft.args).toEqual(args);
    expect(draft.slots.find(({ label }) => label === draft.obstacle)?.name).toBe(missing);
    if (says) expect(actOf({} as View, draft)).toBe(says);
  });
}
