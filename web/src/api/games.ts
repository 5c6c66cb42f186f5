/** Hooks that fetch the list of games installed on the server. */

import { useFetchedOnce } from "./hooks";
import { call } from "./http";
import type { GameInfo } from "./types";

/** Returns the server's games, once fetched. No request is made unless they are `wanted`. */
export const useGames = (wanted = true) =>
  useFetchedOnce(wanted ? "games" : null, () => call<GameInfo[]>("/games"));
