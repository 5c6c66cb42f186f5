/** Helpers for the lines of a sheet that can have a power. */

import type { GunAndSlingerSheet } from "../../api/types";

/** The field of the sheet that holds each kind of line. */
export const LISTS = {
  rune: "runes",
  sense: "senses",
  word: "words",
  ability: "abilities",
  trinket: "trinkets",
} as const;

export type Kind = keyof typeof LISTS;

/** Returns the text before a line's colon, or the whole line if there is none. */
export const nameOfLine = (line: string) => line.split(":")[0]?.trim() || line;

/** Returns what a line's power is called, whether or not it has one yet. */
export const powerName = (sheet: GunAndSlingerSheet, line: string) =>
  Object.hasOwn(sheet.powers, line) ? line : nameOfLine(line);

export const powerOf = (sheet: GunAndSlingerSheet, name: string) =>
  Object.hasOwn(sheet.powers, name) ? sheet.powers[name] : undefined;
