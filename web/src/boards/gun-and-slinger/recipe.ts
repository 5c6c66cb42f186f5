/** Converts between a power and the builder's form, and works out the changes that save it. */

import type { Args, GunAndSlingerSheet, Power } from "../../api/types";
import { type Kind, LISTS, powerName } from "./lines";

/** The label of each effect that the builder offers. */
export const EFFECTS = {
  tell: "Leave it to the story",
  add: "Add to the total",
  subtract: "Take off the total",
  gamble: "Add a flipped card",
  draw: "Draw cards",
  peek: "Peek at the deck",
  flip: "Flip, and read the suit",
  give: "Hand your partner cards",
  heal: "Clear scrapes",
};

/** A power as the builder's form holds it. */
export interface Recipe {
  name: string;
  kind: Kind;
  text: string;
  does: keyof typeof EFFECTS;
  amount: number;
  suits: Record<string, string>;
  /** The uses allowed in a session, or 0 for no limit. */
  uses: number;
  cost: Record<string, number>;
}

export const hasAmount = ({ does }: Recipe) => !["tell", "gamble", "flip"].includes(does);

/** Returns the form's values for a power, or blank ones if no power is given. */
export function recipeOf(name: string, kind: Kind, power: Power = {}): Recipe {
  const [effect = "tell", value] = Object.entries(power.effect ?? {})[0] ?? [];
  const amount = typeof value === "number" ? value : 2;
  let does = effect as Recipe["does"];
  if (value === "flip") does = "gamble";
  else if (amount < 0) does = "subtract";
  return {
    name,
    kind,
    text: power.text ?? "",
    does,
    amount: Math.abs(amount),
    suits: { ...power.effect?.flip },
    uses: power.uses ?? 0,
    cost: { ...power.cost },
  };
}

/** Returns the power that a recipe describes, or null if it has no text, effect, limit or cost. */
export function powerFrom({ text, does, amount, suits, uses, cost }: Recipe): Power | null {
  const special: Args = {
    tell: {},
    subtract: { add: -amount },
    gamble: { add: "flip" },
    flip: { flip: suits },
  };
  const blank = !text.trim() && does === "tell" && !uses && !Object.values(cost).some(Boolean);
  const effect = special[does] ?? { [does]: amount };
  return blank ? null : { text, uses: uses || null, cost, effect };
}

/** Returns the kind and text of the sheet's line whose power is called `name`, if there is one. */
export function lineOf(sheet: GunAndSlingerSheet, name?: string): [Kind, string] | undefined {
  const kinds = Object.keys(LISTS) as Kind[];
  return kinds
    .flatMap((kind) => sheet[LISTS[kind]].map((line): [Kind, string] => [kind, line]))
    .find(([, line]) => powerName(sheet, line) === name);
}

/**
 * Returns the changes to a sheet that save a recipe. `was` is the name of the line to change;
 * without it, a line is added.
 */
export function changesFor(sheet: GunAndSlingerSheet, recipe: Recipe, was?: string): Args {
  const name = recipe.name.trim();
  const power = powerFrom(recipe);
  const list = LISTS[recipe.kind];
  const [, line] = lineOf(sheet, was) ?? [];
  const lines = line
    ? sheet[list].map((each) => (each === line ? name + line.slice(was?.length) : each))
    : [...sheet[list], name];
  const others = Object.entries(sheet.powers).filter(([each]) => each !== was);
  return { [list]: lines, powers: Object.fromEntries(power ? [...others, [name, power]] : others) };
}
