import type { Entry } from '../../../shared/fighter';
import { formatCost, formatCount, formatMs } from '../../../shared/format';
import type { TestTurn } from '../../../shared/models';
import { entriesOf } from '../entries';
import type { FighterFlags } from '../options';
import type { Session } from '../session';

export async function run({ app, signal, output }: Session, fighter: string, flags: FighterFlags): Promise<void> {
  const [entry] = await entriesOf(app, [fighter], flags);
  const turn = await app.testTurn(entry as Entry, signal);
  output.result(turn, () => describe(turn));
}

function describe(turn: TestTurn): string {
  const tokens = `${formatCount(turn.inputTokens)} tokens in, ${formatCount(turn.outputTokens)} out`;
  const sent = Object.entries(turn.sent).map(([name, value]) => `${name}=${value}`);
  return [
    turn.reply.trim() || '(no reply)',
    '',
    turn.orders?.length
      ? `Orders    ${turn.orders.join('\n          ')}`
      : `Moves     ${turn.moves.join(', ') || (turn.refusal ? 'none: it refused' : 'none')}`,
    ...(turn.rejected.length > 0 ? [`Rejected  ${turn.rejected.map(({ text }) => text).join(', ')}`] : []),
    `Latency   first token ${formatMs(turn.firstTokenMs)}, first move ${formatMs(turn.firstMoveMs)}, all ${formatMs(turn.totalMs)}`,
    `Cost      ${formatCost(turn.costUsd, turn.estimated)} (${turn.estimated ? 'at most ' : ''}${tokens})`,
    `Sent      ${sent.join(' ')}`,
  ].join('\n');
}
