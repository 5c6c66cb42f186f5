/** Hooks for fetching data, and for running an action that may fail. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPassing, reasonFor } from "./http";
import { RefusedMove } from "./outbox";

const RETRY_MS = 3_000;

/**
 * Returns the result of `fetcher`, which runs whenever `key` changes and is not null. The old
 * result stays until the new one comes, with `current` false. Temporary failures are retried.
 */
export function useFetched<T>(key: string | null, fetcher: () => Promise<T>) {
  const [got, setGot] = useState<{ data?: T; failure?: unknown; key?: string }>({});
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    const ask = () => {
      if (!wanted) return;
      fetcher().then(
        (data) => wanted && setGot({ data, key }),
        (failure) => {
          if (wanted) setGot({ failure, key });
          if (isPassing(failure)) setTimeout(ask, RETRY_MS);
        },
      );
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [key]);
  const { data, failure } = got;
  return { data, failure, error: failure ? reasonFor(failure) : null, current: got.key === key };
}

const cache = new Map<string | null, Promise<unknown>>();

/** Runs `fetcher`, and keeps its answer by `key` for as long as the page is open. */
export function fetchOnce<T>(key: string | null, fetcher: () => Promise<T>): Promise<T> {
  const answer = (cache.get(key) as Promise<T> | undefined) ?? fetcher();
  cache.set(key, answer);
  answer.catch(() => cache.delete(key));
  return answer;
}

/** Returns the answer of `fetchOnce`, when it has come. */
export function useFetchedOnce<T>(key: string | null, fetcher: () => Promise<T>): T | undefined {
  return useFetched(key, () => fetchOnce(key, fetcher)).data;
}

/** A `name` for `attempt` that runs the action on every tap, even while an earlier one runs. */
export const EVERY_TAP = Symbol();

/** Returns `attempt`, which runs an action, and `error`, the message of its latest failure. */
export function useAttempt() {
  const running = useRef(new Set<unknown>());
  const [error, setError] = useState<string | null>(null);
  const isGone = useRef(false);
  useLayoutEffect(
    () => () => {
      isGone.current = true;
    },
    [],
  );

  /**
   * Runs `action` unless one of the same `name` is running, so that a double tap is one request.
   * Controls that share the hook give different names, so that none swallows another's tap.
   */
  async function attempt(action: () => Promise<unknown>, name: unknown = ""): Promise<void> {
    if (name !== EVERY_TAP && running.current.has(name)) return;
    running.current.add(name);
    setError(null);
    try {
      await action();
    } catch (failure) {
      if (isGone.current && failure instanceof RefusedMove) failure.announce();
      setError(reasonFor(failure));
    }
    running.current.delete(name);
  }

  return { attempt, error, setError };
}
