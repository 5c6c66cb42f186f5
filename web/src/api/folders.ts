/** Packs the files that somebody has chosen into the zip that the server takes, and sends it. */

import { unzipSync, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { Refusal, ZIP } from "./http";

/** A file, with its path inside whatever was chosen. */
export type Chosen = [path: string, file: File];

const LARGEST_ZIP = 300_000_000;
const TOO_LARGE = "That is over 300 MB. Bring a part of it.";
const TEXT = /\.(md|markdown|txt|ya?ml|json)$/i;
const PICTURE = /\.(png|jpe?g|webp|avif|gif)$/i;
/** Matches as far as a folder that belongs to a program, such as `.obsidian`. */
const DOTTED = /^.*?\/(\.[^/]*|node_modules)\//;
const PLAYSET = /^([^/]+\/)?playset\.(ya?ml|json)(\.txt)?$/i;

export const fromPicker = (files: File[]): Chosen[] =>
  files.map((file) => [file.webkitRelativePath || file.name, file]);

/** Returns all the files in what was dropped. */
export async function fromDrop(entries: (FileSystemEntry | File)[]): Promise<Chosen[]> {
  const found = entries.map(async (entry): Promise<Chosen[]> => {
    if (entry instanceof File) return [[entry.name, entry]];
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      return [[path, await new Promise<File>((got, failed) => file.file(got, failed))]];
    }
    if (DOTTED.test(`${path}/`)) return [[`${path}/-`, new File([], "-")]];
    return fromDrop(await childrenOf(entry as FileSystemDirectoryEntry));
  });
  return (await Promise.all(found)).flat();
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  // A browser gives them a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((got, failed) =>
      reader.readEntries(got, failed),
    );
    if (!some.length) return all;
    all.push(...some);
  }
}

export const isZip = (file: File) => /\.zip$/i.test(file.name);

/**
 * Returns a zip of these files, or the one that was chosen. A file that could make no card goes in
 * empty, so that the server can say why it was skipped.
 */
export async function zipOf(chosen: Chosen[], onProgress = (_share: number) => {}): Promise<Blob> {
  const [[, first] = []] = chosen;
  if (first && chosen.length === 1 && isZip(first)) {
    if (first.size > LARGEST_ZIP) throw new Error(TOO_LARGE);
    return first.slice(0, first.size, ZIP);
  }
  const files = new Map<string, File | null>();
  for (const [path, file] of chosen) {
    const [dotted] = DOTTED.exec(path) ?? [];
    const isWanted = !dotted && (TEXT.test(path) || PICTURE.test(path));
    files.set(dotted ? `${dotted}-` : path, isWanted ? file : null);
  }
  if ([...files.values()].reduce((sum, file) => sum + (file?.size ?? 0), 0) > LARGEST_ZIP)
    throw new Error(TOO_LARGE);
  const parts: Blob[] = [];
  const zip = new Zip((_error, part) => parts.push(new Blob([part as BlobPart])));
  for (const [at, [path, file]] of [...files].entries()) {
    const entry = TEXT.test(path) ? new ZipDeflate(path, { level: 1 }) : new ZipPassThrough(path);
    zip.add(entry);
    entry.push(new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0)), true);
    onProgress(at / files.size);
  }
  zip.end();
  return new Blob(parts, { type: ZIP });
}

/** Returns the `playset.yaml` at the top of a zip, if it has one. */
export async function playsetFileIn(zip: Blob): Promise<Blob | undefined> {
  const filter = (it: { name: string; originalSize: number }) =>
    PLAYSET.test(it.name.replaceAll("\\", "/")) && it.originalSize < LARGEST_ZIP / 30;
  const [found] = Object.values(unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter }));
  return found && new Blob([found as BlobPart]);
}

/** Posts a zip and returns the answer. Unlike `fetch`, it can tell how much has been sent. */
export function postZip<T>(
  path: string,
  token: string,
  zip: Blob,
  onProgress: (share: number) => void,
): Promise<T> {
  return new Promise((answered, failed) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1${path}`);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { status, response } = request;
      if (status === 200) answered(response);
      else if (response?.detail) failed(new Refusal(status, response.detail));
      else if (status === 413)
        failed(new Refusal(status, "That is too large. Bring a part of it."));
      else failed(new Refusal(0, "The server is not answering. It is safe to try again."));
    };
    request.send(zip);
  });
}
