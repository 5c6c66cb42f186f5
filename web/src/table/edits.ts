/** Drafts that edit something which others may edit too. The server merges them by their `was`. */

import { readDraft, useDraft } from "../device/drafts";
import { useTable } from "./context";

/**
 * Returns a stored edit, its setter, and a function that reads its latest value when saving.
 * `saved` is what the table holds now, in the same shape as the edit's `was`.
 */
export function useEdit<Edit extends { was?: unknown }>(name: string, saved: unknown) {
  const { restored_at } = useTable().view;
  type StoredEdit = Edit & { restored_at?: string | null };
  const [, keep] = useDraft<StoredEdit>(name);

  function latest(): Edit | undefined {
    const kept = readDraft<StoredEdit>(name);
    if (!kept) return undefined;
    const { restored_at: begunAfter = null, ...edit } = kept;
    const was = begunAfter === restored_at ? kept.was : stillThere(kept.was, saved);
    return { ...edit, was } as unknown as Edit;
  }

  const setEdit = (edit: Edit | undefined) => keep(edit && { ...edit, restored_at });
  return [latest(), setEdit, latest] as const;
}

/**
 * Returns the part of `was` that a table still has after going back to a backup.
 * The rest then counts as written by this edit, and not as deleted by somebody else.
 */
export function stillThere(was: unknown, saved: unknown): unknown {
  if (typeof was === "string" && typeof saved === "string") {
    return (stillThere(was.split("\n"), saved.split("\n")) as string[]).join("\n");
  }
  if (Array.isArray(was) && Array.isArray(saved)) {
    const there = new Set(saved.map((line) => JSON.stringify(line)));
    return was.filter((line) => there.has(JSON.stringify(line)));
  }
  if (isRecord(was) && isRecord(saved)) {
    const fields = Object.keys(was).filter((field) => field in saved);
    return Object.fromEntries(fields.map((field) => [field, stillThere(was[field], saved[field])]));
  }
  return was === undefined ? undefined : saved;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
