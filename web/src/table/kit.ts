import { useFetchedOnce } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { Kit } from "../api/types";
import { useTable } from "./context";

/** Returns the kit (the public part) of the table's playset or game, once it has been fetched. */
export function useKit(): Kit | undefined {
  const { id, view, line } = useTable();
  return useFetchedOnce(`kit/${id}/${view.seat}`, () =>
    call<Kit>(`${INTERNAL}/tables/${id}/kit`, { token: line.token }),
  );
}
