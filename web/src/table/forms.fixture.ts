/** Forms for tests, with what the server always sends filled in. */

import type { Choice, Offer, Slot } from "../api/types";

export const choice = (value: string, more: Partial<Choice> = {}): Choice => ({
  ...{ value, label: value, note: "", worth: null, reason: null, given: {} },
  ...more,
});

export const slot = (kind: Slot["kind"], name: string, more: object = {}) =>
  ({
    ...{ kind, name, label: `Which ${name}?`, required: kind !== "flag", given: {} },
    ...{ default: kind === "flag" ? false : null, least: 0, copies: 1, low: 1, presets: [] },
    ...more,
  }) as Slot;

export const pick = (name: string, of: string, ...values: string[]) =>
  slot("pick", name, { of, choices: values.map((value) => choice(value)) });

export const offer = (slots: Slot[], more: object = {}) =>
  ({
    verb: "go",
    label: "Go",
    reason: null,
    previews: [],
    acts: [],
    slots,
    ...more,
  }) as unknown as Offer;
