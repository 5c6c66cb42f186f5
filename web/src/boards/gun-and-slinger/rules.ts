/** The text of Gun & Slinger's rules page, taken from the manual. */

export { default as page } from "../../../../docs/gun-and-slinger.md?raw";

/** The numbers of the rules that each key of a playset replaces. */
export const replaced = { questions: ["S27"], prices: ["S28"], faces: ["S30", "S31", "R22"] };
