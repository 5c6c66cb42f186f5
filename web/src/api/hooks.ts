import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal, reasonFor } from "./http";
import { RefusedMove } from "./outbox";

const RETRY_MS = 3_000;

/**
 * Fetches again when `key` changes, and keeps the old answer on show meanwhile.
 * While the server is away it keeps trying.
 */
export function useFetched<T>(key: string | null, fetcher: () => Promise<T>) {
  const [got, setGot] = useState<{ data?: T; failure?: unknown; key?: string }>({});
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    const ask = (): unknown =>
      wanted &&
      fetcher().then(
        (data) => wanted && setGot({ data, key }),
        (failure) => {
          if (wanted) setGot({ failure, key });
          if (failure instanceof Refusal && failure.passing) setTimeout(ask, RETRY_MS);
        },
      );
    ask();
    return () => {
      wanted = false;
    };
  }, [key]);
  const { data, failure } = got;
  return { data, failure, error: failure ? reasonFor(failure) : null, current: got.key === key };
}

const answers = new Map<string | null, Promise<unknown>>();

/** For what cannot change while the page is open: everybody who asks shares one request. */
export function useFetchedOnce<T>(key: string | null, fetcher: () => Promise<T>): T | undefined {
  return useFetched(key, () => {
    const answer = (answers.get(key) as Promise<T> | undefined) ?? fetcher();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  }).data;
}

/** The name of a request that is made again by each tap, however quickly they come. */
export const EVERY_TAP = Symbol();

/** Runs what a tap asks for, and keeps the reason if it fails. */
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
   * A double tap is one request, so this does nothing while one of the same `name` is running.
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
