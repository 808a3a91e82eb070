/** An edit cannot be made safely. The message is the reason, and quotes no value from the file. */
export class LeftAlone extends Error {
  override name = 'LeftAlone';
}
