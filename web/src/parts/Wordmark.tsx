import { Icon } from "./Icon";

/** Sixgun's logo, as a link to the home page. */
export function Wordmark() {
  return (
    <a class="wordmark" href="/">
      <Icon name="mark" />
      Sixgun
    </a>
  );
}
