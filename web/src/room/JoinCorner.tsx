import { linkTo, useInvite } from "../lobby/links";
import { Qr } from "../parts/Qr";
import { useTable } from "../table/context";

/** On the shared screen: the way in for anybody in the room. */
export function JoinCorner() {
  const { id, around } = useTable();
  const { invite } = useInvite(id);
  if (!invite) return null;
  return (
    <div class="row join-corner">
      <Qr text={linkTo(around.reach, id, invite)} label="QR code: join this table" />
      <p class="display">Scan to take a seat</p>
    </div>
  );
}
