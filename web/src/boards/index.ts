import { useMemo } from "preact/hooks";
import { useGames } from "../api/games";
import type { GameId } from "../api/types";
import type { Board } from "../table/board";
import { grit } from "./grit";
import { gunAndSlinger } from "./gun-and-slinger";
import { plain } from "./plain";

/** Each board is only ever given its own game's view, which the types cannot see. */
const boards = { "gun-and-slinger": gunAndSlinger, grit } as unknown as Record<string, Board>;

/** The games that have a board. They come with every server, which may have others too. */
export const GAME_IDS = Object.keys(boards) as [GameId, ...GameId[]];

export const boardOf = ({ game }: { game: string }): Board => boards[game] ?? plain;

/** Returns a game's board. The plain one takes its title from the server, once that answers. */
export function useBoard(game: string | undefined): Board {
  const own = boards[game ?? ""];
  const title = useGames(Boolean(game && !own))?.find(({ id }) => id === game)?.title;
  return useMemo(() => own ?? { ...plain, title: title ?? plain.title }, [own, title]);
}
