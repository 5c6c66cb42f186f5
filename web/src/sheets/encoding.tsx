/** Warns about an uploaded file whose text encoding the server had to guess. */

/** Returns whether reading a file as UTF-8 gives any replacement character. */
export const isNotUtf8 = async (file: Blob) => (await file.text()).includes("\uFFFD");

export function EncodingWarning() {
  return (
    <small class="soft">If any letter looks wrong, save the file as UTF-8 and open it again.</small>
  );
}
