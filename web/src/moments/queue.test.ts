import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Entry } from "../api/types";
import type { Cue } from "../table/cue";
import { MomentQueue, REACTION_MS } from "./queue";

let queue: MomentQueue<string>;
let seq = 0;

beforeEach(() => {
  vi.useFakeTimers();
  queue = new MomentQueue(() => {});
});
afterEach(() => vi.useRealTimers());

function add(kind: string, cue: Partial<Cue> = {}, before = "") {
  const entry = { seq: ++seq, kind } as Entry;
  queue.add({ entry, cue: { Draw: () => null, stays: 1000, ...cue }, before });
}

/** Returns how long the queue takes to empty. */
function runOut(): number {
  const start = Date.now();
  vi.runAllTimers();
  return Date.now() - start - REACTION_MS;
}

test("it plays one moment at a time, in order", () => {
  add("joker");
  add("kill");
  expect(queue.playing?.entry.kind).toBe("joker");
  vi.advanceTimersByTime(1000);
  expect(queue.playing?.entry.kind).toBe("kill");
  runOut();
  expect(queue.playing).toBeNull();
});

test("the table is held from when a verdict arrives until its last beat", () => {
  add("joker", {}, "first");
  expect(queue.held).toBeUndefined();
  add("showdown", { beats: [100, 100] }, "second");
  expect(queue.held).toBe("second");
  vi.advanceTimersByTime(1199);
  expect([queue.playing?.beat, queue.held]).toEqual([1, "second"]);
  vi.advanceTimersByTime(1);
  expect([queue.playing?.beat, queue.held]).toEqual([2, undefined]);
});

test("a tap skips a moment, unless it was on its way before the moment came", () => {
  add("showdown", { beats: [5000] }, "before");
  queue.skip();
  expect(queue.held).toBe("before");
  vi.advanceTimersByTime(REACTION_MS);
  queue.skip();
  expect([queue.playing?.isLeaving, queue.held]).toEqual([true, undefined]);
});

test("a moment is brief the tenth time, but its words still get time to be read", () => {
  const times = Array.from({ length: 12 }, () => {
    add("showdown", { beats: [1000], words: "x".repeat(20) });
    return runOut();
  });
  expect([times[0], times[9], times[11]]).toEqual([3000, 2000, 2000]);
  add("death");
  expect(runOut()).toBe(1000);
});

test("a long read gives way to what comes after it", () => {
  add("previously", { words: "x".repeat(700) });
  vi.advanceTimersByTime(1000);
  add("scene");
  expect(runOut()).toBe(8000);
});

test("when play runs far ahead, small moments are left out before a big one", () => {
  add("scrape");
  add("death", { size: "whole" });
  for (let n = 0; n < 20; n++) add("scrape");
  vi.advanceTimersByTime(1000);
  expect(queue.playing?.entry.kind).toBe("death");
  expect(runOut()).toBeLessThan(5000);
});
