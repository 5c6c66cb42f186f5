/** Hooks and checks for the window's size, its title and the preference for reduced motion. */

import { useEffect, useState } from "preact/hooks";

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Returns whether there is room for the whole oval table with the journal beside it. */
export const useWide = () => useMedia("(min-width: 1180px) and (min-height: 640px)");

/** Returns whether there is room for the journal beside the table, oval or not. */
export const useBeside = () => useMedia("(min-width: 900px) and (min-height: 530px)");

export const mayAnimate = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
