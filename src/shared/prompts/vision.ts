import type { View } from '../fighter';

/** A vision fighter's turn ends by saying which fighter it is. `appearance` is the game's description of that one. */
export function turnForView(turn: string, view: View, appearance: string): string {
  return view === 'vision' ? `${turn}\n\nThe picture shows this moment. You are ${appearance}.` : turn;
}
