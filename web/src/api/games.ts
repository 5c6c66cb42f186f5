/** Hooks that fetch the list of games installed on the server. */

import { useFetchedOnce } from "./hooks";
import { call } from "./http";
import type { GameId, GameInfo } from "./types";

/** Returns the server's games, once fetched. No request is made unless they are `wanted`. */
export const useGames = (wanted = true) =>
  useFetchedOnce(wanted ? "games" : null, () => call<GameInfo[]>("/games"));

/** Returns the server's description of one game, with its house rules, once fetched. */
export const useGameInfo = (game: GameId) => useGames()?.find((each) => each.id === game);
