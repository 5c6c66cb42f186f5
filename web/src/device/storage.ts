/** What this browser remembers. Where storage is refused or full, it lasts until the tab closes. */

const fallback = new Map<string, string | null>();
export type Shelf = "localStorage" | "sessionStorage";

export function recall<T>(key: string, otherwise: T, shelf: Shelf = "localStorage"): T {
  try {
    const text = fallback.has(key) ? fallback.get(key) : globalThis[shelf].getItem(`sixgun.${key}`);
    return text ? JSON.parse(text) : otherwise;
  } catch {
    return otherwise;
  }
}

/** `undefined` forgets it. */
export function remember(key: string, value: unknown, shelf: Shelf = "localStorage"): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) globalThis[shelf].removeItem(`sixgun.${key}`);
    else globalThis[shelf].setItem(`sixgun.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** Whether what has been remembered would be lost in a reload. */
export const keepsNothing = () => fallback.has("tables");

export function forgetAll(prefix: string): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`sixgun.${prefix}`));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
