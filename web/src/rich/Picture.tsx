/** Shows the pictures that have been uploaded to a table. */

import "./rich.css";
import { useFetchedOnce } from "../api/hooks";
import { request } from "../api/http";
import { classes } from "../parts/words";
import { useTable } from "../table/context";

interface Props {
  picture: string;
  alt: string;
  small?: boolean;
  class?: string;
  onLoad?: (image: HTMLImageElement) => void;
}

/** Returns an address for an uploaded picture. It is a blob's, since an `img` sends no token. */
export async function fetchPicture(path: string, token: string, picture: string, small: boolean) {
  const answer = await request(`${path}/pictures/${picture}?small=${small}`, { token, slow: true });
  return URL.createObjectURL(await answer.blob());
}

/** Shows an uploaded picture. */
export function Picture({ picture, alt, small = false, class: extra, onLoad }: Props) {
  const { path, token } = useTable().line;
  const source = useFetchedOnce([path, token, picture, small].join(), () =>
    fetchPicture(path, token, picture, small),
  );
  if (!source) return null;
  return (
    <img
      class={classes("uploaded", extra)}
      src={source}
      alt={alt}
      onLoad={({ currentTarget }) => onLoad?.(currentTarget)}
    />
  );
}

/** Shows a seat's portrait, if it has one. */
export function Portrait({ seat }: { seat: string }) {
  const shown = useTable().view.staging.portraits[seat];
  return shown ? <Picture {...shown} small class="portrait" /> : null;
}
