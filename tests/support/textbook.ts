/** What a fighting-game player would advise. The body is held to them as they stand: they are never tuned. */
export const TEXTBOOK_ORDERS = `- When they jump in: Megapunch
- When a fireball comes: Jump Kick
- When they attack: Block
- When they miss: Super Art or High Punch
- When they block: Throw
- When they are down: Move Closer
- When they are dizzy: Jump Kick, High Punch, Megapunch
- When close: Medium Kick or Sweep
- When mid: Move Closer or Fireball
- When far: Fireball
`;
