/** The job cannot run. The message is for the user: the cause, then the next step. */
export class ScanError extends Error {
  override name = 'ScanError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
