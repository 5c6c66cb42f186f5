/** The lines of a sheet that can have a power. */

import type { GunAndSlingerSheet } from "../../api/types";

export const LISTS = {
  rune: "runes",
  sense: "senses",
  word: "words",
  ability: "abilities",
  trinket: "trinkets",
} as const;

export type Kind = keyof typeof LISTS;

export const nameIn = (line: string) => line.split(":")[0]?.trim() || line;

/** What a line's power is called, whether or not it has one yet. */
export const powerName = (sheet: GunAndSlingerSheet, line: string) =>
  Object.hasOwn(sheet.powers, line) ? line : nameIn(line);

export const powerOf = (sheet: GunAndSlingerSheet, name: string) =>
  Object.hasOwn(sheet.powers, name) ? sheet.powers[name] : undefined;
