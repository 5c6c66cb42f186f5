/** A place and what belongs there; or, in a text or a list, what belongs between two indexes. */
export type Change = [path: (string | number)[], value: unknown, start?: number, end?: number];

/** Whatever no change touches is shared with what was held, so that it need not be drawn again. */
export function withChanges<T>(held: T, changes: Change[]): T {
  return changes.reduce((all, change) => changed(all, change) as T, held);
}

function changed(old: unknown, [[key, ...path], value, start, end]: Change): unknown {
  if (key !== undefined) {
    const parts = old as Record<string, unknown>;
    const copy = Array.isArray(old) ? [...old] : { ...parts };
    return Object.assign(copy, { [key]: changed(parts[key], [path, value, start, end]) });
  }
  if (start === undefined) return value;
  // The server counts characters, where a string's own indexes count halves of some.
  const items = [...(old as Iterable<unknown>)];
  const spliced = [...items.slice(0, start), ...(value as Iterable<unknown>), ...items.slice(end)];
  return typeof old === "string" ? spliced.join("") : spliced;
}
