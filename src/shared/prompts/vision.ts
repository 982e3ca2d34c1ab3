/** Ends a vision fighter's turn text. `appearance` is the game's description of that fighter. */
export function visionNote(appearance: string): string {
  return `The picture shows this moment. You are ${appearance}.`;
}
