import { expect, test } from "vitest";
import { withAllButTheStartMarked, withPartMarked } from "./parts";

const PARTS = ["One", "## Two", "One", "### Three", "- a", "- b", "## Four"];
const TEXT = "One\n## Two\nOne\n### Three\n- a\n- b\n\n## Four";

test("a part is marked where it stands, though another reads the same", () => {
  expect(withPartMarked(TEXT, PARTS, 2)).toBe(
    "One\n## Two\n\n> [!secret]-\n> One\n\n### Three\n- a\n- b\n\n## Four",
  );
});

test("a heading takes its whole section", () => {
  expect(withPartMarked(TEXT, PARTS, 1)).toBe(
    "One\n\n> [!secret]-\n> ## Two\n> One\n> ### Three\n> - a\n> - b\n\n## Four",
  );
});

test("a sentence is marked inside its paragraph", () => {
  const parts = ["One.", "Two.", "Three."];
  expect(withPartMarked(parts.join(" "), parts, 0)).toBe("%%One.%%Two. Three.");
  expect(withPartMarked(parts.join(" "), parts, 1)).toBe("One. %%Two.%% Three.");
});

test("a label takes its list", () => {
  expect(withPartMarked("**Truth:**\n- a\n- b\n\nC", ["**Truth:**", "- a", "- b", "C"], 0)).toBe(
    "\n\n> [!secret]-\n> **Truth:**\n> - a\n> - b\n\nC",
  );
});

test("all but the first paragraph is marked at once", () => {
  expect(withAllButTheStartMarked("# A\nOne\n\nTwo\n# B", ["# A", "One", "Two", "# B"])).toBe(
    "# A\nOne\n\n> [!secret]-\n> Two\n> # B",
  );
});
