/** Bad input, or a limit reached. The message names the cause. */
export class BoggleError extends Error {
  override name = "BoggleError";
}
