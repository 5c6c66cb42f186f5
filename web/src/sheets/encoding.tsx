/** Returns whether a file is not UTF-8, in which case the server had to guess its letters. */
export const isGuessedAt = async (file: File) => (await file.text()).includes("\uFFFD");

export function GuessedLetters() {
  return (
    <small class="soft">If any letter looks wrong, save the file as UTF-8 and open it again.</small>
  );
}
