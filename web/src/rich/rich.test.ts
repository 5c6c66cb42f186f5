import { expect, test } from "vitest";
import { patternOf, piecesOf } from "./links";
import { marksOf } from "./marks";

test("emphasis, lists and links to the web are understood", () => {
  expect(marksOf("3. **Run** [there](https://a.example/x)")).toEqual([
    {
      tag: "ol",
      start: 3,
      inside: [
        {
          tag: "li",
          inside: expect.arrayContaining([
            { tag: "strong", inside: ["Run"] },
            { tag: "a", href: "https://a.example/x", inside: ["there"] },
          ]),
        },
      ],
    },
  ]);
});

test.each(["<img src=x onerror=y>", "[a](javascript:alert(1))", "[a](/t/1)", "# a", "&lt;"])(
  "%s stays text",
  (text) => expect(marksOf(text)).toEqual([{ tag: "p", inside: [text] }]),
);

test("a picture from elsewhere is only a link", () => {
  expect(JSON.stringify(marksOf("![a](https://a.example/x.png)"))).not.toContain("img");
});

test("the longest name wins, and none is found inside a word or an address", () => {
  const names = patternOf(["Ada", "Ada Quill", "(A+)", "Al"]);
  expect(piecesOf("Ada Quill's Adam, (A+) Al http://a.example/Ada.", names)).toEqual([
    { name: "Ada Quill" },
    "'s ",
    "Ada",
    "m, ",
    { name: "(A+)" },
    " Al ",
    { href: "http://a.example/Ada" },
    ".",
  ]);
});
