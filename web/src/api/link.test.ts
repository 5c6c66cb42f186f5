import { expect, test } from "vitest";
import { originOf, pathOf, readLink } from "./link";

const [ID, TOKEN] = ["5f0c1b7e92aa", "0123456789abcdef0123456789abcdef"];
const PAGE = `https://old.example.org/t/${ID}`;
const LINK = `${PAGE}#${TOKEN}`;

test.each([
  LINK,
  `(${LINK}).`,
  `**${LINK}**!`,
  `_${LINK}_`,
  `Sit here: <${LINK}>, and bring dice`,
  `${LINK}%E3%80%82`,
  `${LINK}?utm_source=chat&amp;x=%ZZ`,
  `${LINK}?ref=https://chat.example/t/abc`,
  `${PAGE}?fbclid=IwAR_0#${TOKEN}`,
  `${PAGE}%23${TOKEN}?fbclid=IwAR_0#_=_`,
  `${PAGE}%2523${TOKEN}`,
  `${PAGE}/#${TOKEN}`,
  `${PAGE}#${TOKEN.slice(0, 9)}\r\n${TOKEN.slice(9)}`,
  LINK.toUpperCase(),
  `https://redirect.example/t/0?u=${encodeURIComponent(LINK)}&h=abc`,
])("%s opens the seat", (pasted) => {
  expect(readLink(pasted)).toEqual({ id: ID, token: TOKEN, query: "", cutShort: false });
  expect(originOf(pasted)).toBe("https://old.example.org");
});

test.each(["javascript:alert(1)//", "http://old.example.org", "https://a@b"])(
  "%s is no address to move to",
  (start) => expect(originOf(`${start}/t/${ID}#${TOKEN}`)).toBeUndefined(),
);

test.each([LINK.slice(0, -1), `${LINK.slice(0, -9)}…`, `${PAGE}#`, PAGE.slice(0, -2)])(
  "%s is cut short",
  (pasted) => expect(readLink(pasted)).toMatchObject({ token: undefined, cutShort: true }),
);

test("a notice's link has no token, and is whole", () => {
  expect(readLink(`${PAGE}.#_=_`)).toMatchObject({ id: ID, token: undefined, cutShort: false });
  expect(readLink("https://example.org/")).toBeNull();
});

test("only our own query is kept", () => {
  const link = readLink(`${PAGE}%3Futm=1%26tv%23${TOKEN}`);
  expect(link && pathOf(link)).toBe(`/t/${ID}?tv#${TOKEN}`);
});
