import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sentDraft, writeDraft } from "../device/drafts";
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
  outbox.send(verb, {}, null, draft ? sentDraft(draft) : undefined);
  return vi.advanceTimersByTimeAsync(0).then(() => {
    vi.clearAllTimers();
    return seen.keys;
  });
}

test("the next page finishes it, and keeps only what was typed since", async () => {
  writeDraft("say", "Howdy.");
  const keys = await abandoned("say", "say");
  writeDraft("say", "Howdy. And");
  const { outbox, seen } = page(`${shelves}`);
  outbox.resume();
  await vi.advanceTimersByTimeAsync(0);
  expect([seen.keys, outbox.kept, sentDraft("say").value]).toEqual([keys, [], " And"]);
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
