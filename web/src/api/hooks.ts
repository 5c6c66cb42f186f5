import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, reasonFor } from "./http";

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

const answers = new Map<string, Promise<unknown>>();

/** For what cannot change while the page is open: everybody who asks shares one request. */
export function useFetchedOnce<T>(key: string, fetcher: () => Promise<T>): T | undefined {
  return useFetched(key, () => {
    const answer = (answers.get(key) as Promise<T> | undefined) ?? fetcher();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  }).data;
}

/** Runs one thing at a time, so that a double tap is one move, and keeps the reason if it fails. */
export function useAttempt() {
  const running = useRef(false);
  const [error, setError] = useState<string | null>(null);

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setError(null);
    try {
      await action();
    } catch (failure) {
      setError(reasonFor(failure));
    }
    running.current = false;
  }

  return { attempt, error, setError };
}
