import { Icon } from "./Icon";

export function Wordmark() {
  return (
    <a class="wordmark" href="/">
      <Icon name="mark" />
      Sixgun
    </a>
  );
}
