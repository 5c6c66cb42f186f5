import { useFetchedOnce } from "./hooks";
import { call } from "./http";
import type { GameId, GameInfo } from "./types";

/** Returns the games that the server has. It is asked only if they are `wanted`. */
export const useGames = (wanted = true) =>
  useFetchedOnce(wanted ? "games" : null, () => call<GameInfo[]>("/games"));

/** A game's house rules. */
export const useGameInfo = (game: GameId) => useGames()?.find((each) => each.id === game);
