export { default as page } from "../../../../docs/gun-and-slinger.md?raw";

/** The rules that each key of a playset takes the place of. */
export const replaced = { questions: ["S27"], prices: ["S28"], faces: ["S30", "S31", "R22"] };
