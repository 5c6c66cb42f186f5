/** Arranges the notes of a preview by the folders that they are in. */

import type { NoteBrought, PrepBrought } from "../api/types";

export type Note = NoteBrought & { outcome: "added" | "updated" | "unchanged" };

export interface Folder {
  name: string;
  /** Its path, with a slash at the end unless it is the root. */
  path: string;
  folders: Folder[];
  notes: Note[];
  /** Its own notes and those of all the folders in it. */
  all: Note[];
}

const emptyFolder = (name: string, path: string): Folder => ({
  name,
  path,
  folders: [],
  notes: [],
  all: [],
});

/** Returns the innermost folder that has all of a preview's notes. */
export function folderOf(report: PrepBrought): Folder {
  let root = emptyFolder("", "");
  const byPath = new Map<string, Folder>();
  for (const outcome of ["updated", "added", "unchanged"] as const) {
    for (const brought of report[outcome]) {
      const note = { ...brought, outcome };
      let folder = root;
      folder.all.push(note);
      for (const name of note.file.split("/").slice(0, -1)) {
        const path = `${folder.path}${name}/`;
        const inner = byPath.get(path) ?? emptyFolder(name, path);
        if (!byPath.has(path)) folder.folders.push(inner);
        byPath.set(path, inner);
        folder = inner;
        folder.all.push(note);
      }
      folder.notes.push(note);
    }
  }
  while (root.folders.length === 1 && !root.notes.length) root = root.folders[0] as Folder;
  return root;
}

/** Returns the fewest folders and files that name all the notes which are left out. */
export function pathsToLeaveOut(folder: Folder, leftOut: ReadonlySet<string>): string[] {
  const isOut = ({ file }: Note) => leftOut.has(file);
  return [
    ...folder.notes.filter(isOut).map(({ file }) => file),
    ...folder.folders.flatMap((it) =>
      it.all.every(isOut) ? [it.path] : pathsToLeaveOut(it, leftOut),
    ),
  ];
}
