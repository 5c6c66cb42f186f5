/** The browser passes the cases of `tests/library/test_reading_text.py`, which explains them. */

import { expect, test } from "vitest";
import cases from "../../../tests/library/text_cases.json" with { type: "json" };
import { folded } from "../parts/folding";
import { indexOfNames, piecesOf } from "./links";
import { type Mark, marksOf } from "./marks";

const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function html(mark: Mark): string {
  if (typeof mark === "string") return escaped(mark);
  const { tag, inside, attributes } = mark;
  if (tag === "br" || tag === "hr") return `<${tag}>`;
  const said = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${said.join("")}>${inside.map(html).join("")}</${tag}>`;
}

const read = (text: string, isCard: boolean) => marksOf(text, isCard).map(html).join("\n");

test.each(Object.entries(cases.anywhere))("%j reads the same in talk and on a card", (text, as) =>
  expect([read(text, false), read(text, true)]).toEqual([as, as]),
);

test.each(Object.entries(cases.in_talk))("%j in talk", (text, as) =>
  expect(read(text, false)).toBe(as),
);

test.each(Object.entries(cases.on_a_card))("%j on a card", (text, as) =>
  expect(read(text, true)).toBe(as),
);

test.each(Object.entries(cases.folded))("%j is folded to %j", (text, as) =>
  expect(folded(text)).toBe(as),
);

test.each(Object.entries(cases.named))("%j names %j", (text, names) => {
  const pieces = piecesOf(text, indexOfNames(cases.names));
  const objects = pieces.filter((piece) => typeof piece === "object");
  expect(objects.flatMap((piece) => ("name" in piece ? piece.name : []))).toEqual(names);
  expect(pieces.map((it) => (typeof it === "string" ? it : "said" in it && it.said)).join("")).toBe(
    text,
  );
});

test("no name is found inside an address", () => {
  expect(piecesOf("See http://a.example/Ada.", indexOfNames(["Ada"]))).toEqual([
    "See ",
    { href: "http://a.example/Ada" },
    ".",
  ]);
});

test("a card has links to cards and its own pictures, and talk has neither", () => {
  const text = "[[A/b_c#D|the *one*]] [[A/B#C]] ![A map](picture:a1)";
  expect(read(text, true)).toBe(
    '<p><card target="A/b_c#D">the *one*</card> <card target="A/B#C">B</card> ' +
      '<picture picture="a1" alt="A map"></picture></p>',
  );
  expect(read(text, false)).not.toMatch(/<card|<picture/);
});

test("emphasis beyond any use stays as it was typed", () => {
  const starred = (stars: number) => `${"*".repeat(stars)}x${"*".repeat(stars)}`;
  expect(read(starred(2000), false)).toBe(
    `<p>${"<strong>".repeat(32)}${starred(2000 - 64)}${"</strong>".repeat(32)}</p>`,
  );
});

test("the longest card is read, though it is a callout that never closes", () => {
  const words = `[!${"a".repeat(99_000)}`;
  expect(read(`> ${words}`, true)).toBe(`<blockquote><p>${words}</p></blockquote>`);
});

test("tables whose short rows would fill out to too many cells stay as they were typed", () => {
  const table = (rows: number) =>
    `${"|a".repeat(100)}|\n${"|-".repeat(100)}|\n${"x\n".repeat(rows)}`;
  expect(read(table(200), true)).toContain("<table>");
  expect(read(`${table(200)}\n${table(200)}`, true)).not.toContain("<table>");
});
