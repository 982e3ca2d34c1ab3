/** Waits for a slow reader, so memory stays flat, and stops when the reader leaves, as `head` does. */
export async function streamOut(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  signal: AbortSignal,
): Promise<void> {
  for await (const piece of pieces) {
    signal.throwIfAborted();
    const error = await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (Object(error).code === 'EPIPE') return;
    if (error) throw error;
  }
}
