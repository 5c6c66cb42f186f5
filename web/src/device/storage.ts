/** Stores JSON in Web Storage. If that is blocked or full, values stay in memory until a reload. */

const fallback = new Map<string, string | null>();
export type StorageArea = "localStorage" | "sessionStorage";

/** Returns the value stored under `key`, or `otherwise` if it is missing or unreadable. */
export function recall<T>(key: string, otherwise: T, area: StorageArea = "localStorage"): T {
  try {
    const text = fallback.has(key) ? fallback.get(key) : globalThis[area].getItem(`sixgun.${key}`);
    return text ? JSON.parse(text) : otherwise;
  } catch {
    return otherwise;
  }
}

/** Stores a value under `key`. `undefined` deletes it. */
export function remember(key: string, value: unknown, area: StorageArea = "localStorage"): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) globalThis[area].removeItem(`sixgun.${key}`);
    else globalThis[area].setItem(`sixgun.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** Returns whether the keyring could not be stored, so that a reload would lose its tokens. */
export const keepsNothing = () => fallback.has("tables");

/** Deletes everything in localStorage, and in memory, whose key starts with `prefix`. */
export function forgetAll(prefix: string): void {
  for (const key of fallback.keys()) if (key.startsWith(prefix)) fallback.set(key, null);
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`sixgun.${prefix}`));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
