export { default as page } from "../../../../docs/grit.md?raw";
