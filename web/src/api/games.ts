import { useFetchedOnce } from "./hooks";
import { call } from "./http";
import type { GameId, GameInfo } from "./types";

/** A game's house rules. */
export function useGameInfo(game: GameId): GameInfo | undefined {
  const games = useFetchedOnce("games", () => call<GameInfo[]>("/games"));
  return games?.find((each) => each.id === game);
}
