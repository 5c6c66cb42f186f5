import { useFetchedOnce } from "../api/hooks";
import type { View } from "../api/types";
import type { Crests } from "../parts/Icon";
import type { Board } from "../table/board";
import { fetchKit } from "../table/kit";
import { fetchPicture } from "./Picture";

/** Returns the addresses of a playset's cover and crests, once they have been fetched. */
export function usePlaysetArt(id: string, token: string, view: View | null, board: Board) {
  const path = `/tables/${id}`;
  return useFetchedOnce(view?.playset ? `art/${id}` : null, async () => {
    const kit = await fetchKit(id, token);
    const fetched = (picture: string) => fetchPicture(path, token, picture, false);
    const crests = Object.entries(kit.crests).map(async ([seat, picture]) => [
      board.crest(seat),
      await fetched(picture),
    ]);
    return {
      cover: kit.cover ? await fetched(kit.cover) : board.cover,
      crests: Object.fromEntries(await Promise.all(crests)) as Crests,
    };
  });
}
