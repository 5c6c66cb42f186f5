/** Shows the pictures that have been uploaded to a table. */

import "./rich.css";
import { useFetchedOnce } from "../api/hooks";
import { request } from "../api/http";
import { useTable } from "../table/context";

interface Props {
  picture: string;
  alt: string;
  small?: boolean;
  class?: string;
}

/** Shows an uploaded picture. It is fetched as a blob, since an `img` cannot send a token. */
export function Picture({ picture, alt, small = false, class: extra }: Props) {
  const { path, token } = useTable().line;
  const address = `${path}/pictures/${picture}?small=${small}`;
  const source = useFetchedOnce(address + token, async () =>
    URL.createObjectURL(await (await request(address, { token, slow: true })).blob()),
  );
  return source ? <img class={extra} src={source} alt={alt} /> : null;
}

/** Shows a seat's portrait, if it has one. */
export function Portrait({ seat }: { seat: string }) {
  const shown = useTable().view.staging.portraits[seat];
  return shown ? <Picture {...shown} small class="portrait" /> : null;
}
