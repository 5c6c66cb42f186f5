import type { GameId } from "../api/types";
import type { Board } from "../table/board";
import { grit } from "./grit";
import { gunAndSlinger } from "./gun-and-slinger";
import { plain } from "./plain";

/** Each board is only ever given its own game's view, which the types cannot see. */
const boards = { "gun-and-slinger": gunAndSlinger, grit } as unknown as Record<string, Board>;

export const GAME_IDS = Object.keys(boards) as GameId[];

export const boardOf = ({ game }: { game: string }): Board => boards[game] ?? plain;
