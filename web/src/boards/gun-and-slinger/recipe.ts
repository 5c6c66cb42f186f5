/** A power as the builder's controls hold it, and the changes to a sheet that write it down. */

import type { Args, GunAndSlingerSheet, Power } from "../../api/types";
import { type Kind, LISTS, powerName } from "./lines";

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

export interface Recipe {
  name: string;
  kind: Kind;
  text: string;
  does: keyof typeof EFFECTS;
  amount: number;
  suits: Record<string, string>;
  /** 0 is no limit. */
  uses: number;
  cost: Record<string, number>;
}

export const isCounted = ({ does }: Recipe) => !["tell", "gamble", "flip"].includes(does);

export function recipeOf(name: string, kind: Kind, power: Power = {}): Recipe {
  const [effect = "tell", value] = Object.entries(power.effect ?? {})[0] ?? [];
  const amount = typeof value === "number" ? value : 2;
  return {
    name,
    kind,
    text: power.text ?? "",
    does: (value === "flip" ? "gamble" : amount < 0 ? "subtract" : effect) as Recipe["does"],
    amount: Math.abs(amount),
    suits: { ...power.effect?.flip },
    uses: power.uses ?? 0,
    cost: { ...power.cost },
  };
}

/** Null if nothing is set, which leaves only a name. */
export function powerIn({ text, does, amount, suits, uses, cost }: Recipe): Power | null {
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

export function lineOf(sheet: GunAndSlingerSheet, name?: string): [Kind, string] | undefined {
  const kinds = Object.keys(LISTS) as Kind[];
  return kinds
    .flatMap((kind) => sheet[LISTS[kind]].map((line): [Kind, string] => [kind, line]))
    .find(([, line]) => powerName(sheet, line) === name);
}

/** `was` is the name of the line that is being changed, if it is not a new one. */
export function changesFor(sheet: GunAndSlingerSheet, recipe: Recipe, was?: string): Args {
  const [name, power, list] = [recipe.name.trim(), powerIn(recipe), LISTS[recipe.kind]];
  const [, line] = lineOf(sheet, was) ?? [];
  const lines = line
    ? sheet[list].map((each) => (each === line ? name + line.slice(was?.length) : each))
    : [...sheet[list], name];
  const others = Object.entries(sheet.powers).filter(([each]) => each !== was);
  return { [list]: lines, powers: Object.fromEntries(power ? [...others, [name, power]] : others) };
}
