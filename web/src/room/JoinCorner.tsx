import { useInvite, useLinks } from "../lobby/links";
import { Qr } from "../parts/Qr";
import { useTable } from "../table/context";

/** On the shared screen: the way in for anybody in the room. */
export function JoinCorner() {
  const { id, line } = useTable();
  const links = useLinks(id, line.token);
  const { invite } = useInvite(id);
  if (!links || !invite) return null;
  return (
    <div class="row join-corner">
      <Qr text={links.to(invite)} label="QR code: join this table" />
      <p class="display">Scan to take a seat</p>
    </div>
  );
}
