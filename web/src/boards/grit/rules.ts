/** The text of Grit's rules page, taken from the manual. */

export { default as page } from "../../../../docs/grit.md?raw";
