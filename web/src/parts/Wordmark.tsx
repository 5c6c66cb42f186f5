import { Icon } from "./Icon";

/** Sixgun's logo. It is a link to the home page unless it is `still`. */
export function Wordmark({ still }: { still?: boolean }) {
  return (
    <a class="wordmark" href={still ? undefined : "/"}>
      <Icon name="mark" />
      Sixgun
    </a>
  );
}
