import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readDraft, writeDraft } from "../device/drafts";
import { Refusal } from "./http";
import { type Command, type Doubt, Outbox } from "./outbox";

const SILENCE = new Refusal(0, "No answer.");
let shelves = 0;

/** A page, whose server gives these failures and then takes everything. */
function page(shelf: string, ...failures: Refusal[]) {
  const seen = { keys: [] as string[], doubts: [] as Doubt[] };
  const post = async ({ key }: Command) => {
    seen.keys.push(key);
    if (failures.length) throw failures.shift();
  };
  return { seen, outbox: new Outbox(shelf, post, (doubts) => Object.assign(seen, { doubts })) };
}

beforeEach(() => {
  shelves++;
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test("a move keeps its key for as long as there is no answer", async () => {
  const { outbox, seen } = page(`${shelves}`, ...Array(20).fill(SILENCE), new Refusal(429, "Slow"));
  const sent = outbox.send("flip", {}, null);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(seen.doubts).toMatchObject([{ state: "trying" }]);
  const again = outbox.send("flip", {}, null);
  await vi.advanceTimersByTimeAsync(120_000);
  await Promise.all([sent, again]);
  expect([seen.keys.length, new Set(seen.keys).size, seen.doubts]).toEqual([22, 1, []]);

  await outbox.send("flip", {}, null);
  expect(new Set(seen.keys).size).toBe(2);
});

test.each([409, 429])("a first answer of %i is the end of it", async (status) => {
  const { outbox } = page(`${shelves}`, new Refusal(status, "No."));
  await expect(outbox.send("flip", {}, null)).rejects.toThrow("No.");
  expect(outbox.kept).toEqual([]);
});

function abandoned(verb: string, draft?: string) {
  const { outbox, seen } = page(`${shelves}`, SILENCE);
  outbox.send(verb, {}, null, { draft });
  return vi.advanceTimersByTimeAsync(0).then(() => {
    vi.clearAllTimers();
    return seen.keys;
  });
}

test("the next page finishes it, and keeps only what was typed since", async () => {
  writeDraft("say", "Howdy.");
  const keys = await abandoned("say", "say");
  writeDraft("say", "And");
  const { outbox, seen } = page(`${shelves}`);
  outbox.resume();
  await vi.advanceTimersByTimeAsync(0);
  expect([seen.keys, outbox.kept, readDraft("say")]).toEqual([keys, [], "And"]);
});

test("a line that is refused goes back in its box, ahead of what was typed since", async () => {
  writeDraft("say", "Howdy.");
  const { outbox } = page(`${shelves}`, new Refusal(413, "Full."));
  const sent = outbox.send("say", {}, null, { draft: "say" });
  expect(readDraft("say")).toBeUndefined();
  writeDraft("say", "And");
  await expect(sent).rejects.toThrow("Full.");
  expect(readDraft("say")).toBe("Howdy.\nAnd");
});

test("what is typed while a save is unanswered becomes an edit of that save", async () => {
  writeDraft("notes", { text: "Rope\nOil", was: "Rope" });
  await abandoned("write_notes", "notes");
  writeDraft("notes", { text: "Rope\nOil lamp", was: "Rope" });
  await page(`${shelves}`).outbox.answered("notes");
  expect(readDraft("notes")).toEqual({ text: "Rope\nOil lamp", was: "Rope\nOil" });
});

test("yes, no and yes again are three moves, and so are three ticks", async () => {
  const { outbox, seen } = page(`${shelves}`);
  const answers = [true, false, true].map((yes) => outbox.send("look_back", { yes }, 1));
  const ticks = [1, 1, 1].map((by) => outbox.send("tick", { by }, 1, { repeatable: true }));
  await Promise.all([...answers, ...ticks]);
  expect(new Set(seen.keys).size).toBe(6);
});

test("the next page says so if it was refused", async () => {
  await abandoned("flip");
  const { outbox, seen } = page(`${shelves}`, new Refusal(409, "Too late."));
  outbox.resume();
  await vi.advanceTimersByTimeAsync(0);
  expect(seen.doubts).toMatchObject([{ state: "refused", reason: "Too late." }]);
});

test("an old move waits to be asked for, and does not swallow a new one", async () => {
  const [key] = await abandoned("pause");
  await vi.advanceTimersByTimeAsync(3_600_000);
  const { outbox, seen } = page(`${shelves}`);
  outbox.resume();
  await outbox.send("pause", {}, null);
  expect(seen.keys).not.toContain(key);
  seen.doubts[0]?.tryAgain();
  await vi.advanceTimersByTimeAsync(0);
  expect([seen.keys[1], outbox.kept]).toEqual([key, []]);
});
