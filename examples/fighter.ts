// ringside fight "program:node examples/fighter.ts" bot:random (Node 22.18 or later runs TypeScript)
import { createInterface } from 'node:readline';

interface Situation {
  range: 'close' | 'mid' | 'far' | 'unknown';
  incomingFireball: boolean | null;
  opponent: { airborne: boolean | null };
}

function choose({ range, incomingFireball, opponent }: Situation): string[] {
  if (incomingFireball) return ['Jump Kick'];
  if (opponent.airborne && range !== 'far') return ['Megapunch'];
  return range === 'close' ? ['Medium Kick', 'Sweep'] : ['Fireball', 'Move Closer'];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, situation, result } = JSON.parse(line);
  if (type === 'turn') console.log(JSON.stringify({ id, moves: choose(situation) }));
  else if (type === 'match-end') console.error('Result:', result);
}
