/** Applies the server's diffs, which `kernel/diffs.py` makes, to a view. */

/** One edit: sets the value at `path`, or replaces `start` to `end` of the text or list there. */
export type Change = [path: (string | number)[], value: unknown, start?: number, end?: number];

/** Returns a copy with the changes applied. Untouched parts are shared, so they are not redrawn. */
export function withChanges<T>(held: T, changes: Change[]): T {
  return changes.reduce((all, change) => withChange(all, change) as T, held);
}

function withChange(old: unknown, [[key, ...path], value, start, end]: Change): unknown {
  if (key !== undefined) {
    const parts = old as Record<string, unknown>;
    const copy = Array.isArray(old) ? [...old] : { ...parts };
    return Object.assign(copy, { [key]: withChange(parts[key], [path, value, start, end]) });
  }
  if (start === undefined) return value;
  // The server counts code points, but a string's own indexes count UTF-16 units.
  const items = [...(old as Iterable<unknown>)];
  const spliced = [...items.slice(0, start), ...(value as Iterable<unknown>), ...items.slice(end)];
  return typeof old === "string" ? spliced.join("") : spliced;
}
