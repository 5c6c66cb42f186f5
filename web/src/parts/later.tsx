import type { ComponentType } from "preact";
import { useFetched } from "../api/hooks";

/** Returns a lazy component, whose code is fetched when it is first shown. */
export function later<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  return function Later(props: P) {
    const { data: Loaded, error } = useFetched("code", load);
    if (error) return <p class="alarm">That could not be fetched. Reload the page to try again.</p>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
