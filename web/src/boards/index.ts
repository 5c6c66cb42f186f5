/** Finds the board that draws each game. */

import { useMemo } from "preact/hooks";
import { useGames } from "../api/games";
import type { GameId } from "../api/types";
import type { Board } from "../table/board";
import { grit } from "./grit";
import { gunAndSlinger } from "./gun-and-slinger";
import { plain } from "./plain";

/** The boards, by game id. The cast is safe because each is given only its own game's view. */
const boards = { "gun-and-slinger": gunAndSlinger, grit } as unknown as Record<string, Board>;

/** The ids of the games that have a board. Every server has these, and may have others too. */
export const GAME_IDS = Object.keys(boards) as [GameId, ...GameId[]];

export const boardOf = ({ game }: { game: string }): Board => boards[game] ?? plain;

/** Returns a game's board. The plain one takes its title from the server, once that answers. */
export function useBoard(game: string | undefined): Board {
  const own = boards[game ?? ""];
  const title = useGames(Boolean(game && !own))?.find(({ id }) => id === game)?.title;
  return useMemo(() => own ?? { ...plain, title: title ?? plain.title }, [own, title]);
}
