import { fetchOnce, useFetched } from "../api/hooks";
import { call, INTERNAL } from "../api/http";
import type { Kit } from "../api/types";
import { useTable } from "./context";

/** Fetches the kit (the public part) of a table's playset or game, once for the page. */
export const fetchKit = (id: string, token: string) =>
  fetchOnce(`kit/${id}`, () => call<Kit>(`${INTERNAL}/tables/${id}/kit`, { token }));

/** Returns this table's kit, once it has been fetched. */
export function useKit(): Kit | undefined {
  const { id, line } = useTable();
  return useFetched(id, () => fetchKit(id, line.token)).data;
}
