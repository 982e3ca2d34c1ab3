import { KINDS } from '../../shared/fighter-kinds';
import { parseSpec } from '../../shared/fighter-spec';
import { jsonText } from '../../shared/json-text';
import type { Decision, MatchRecord } from '../../shared/match';
import { resultOf } from '../../shared/result';

function metadataOf(match: MatchRecord, decision: Decision): Record<string, unknown> {
  const { side, round, frame, moves, rejected, firstMoveMs } = decision;
  const spec = parseSpec(match.identities[side].entry.spec);
  return {
    match: match.id,
    game: match.game,
    clock: match.clock,
    fighter: match.fighters[side],
    view: spec.kind === 'model' ? spec.view : null,
    result: resultOf(match, side),
    round,
    frame,
    moves,
    rejected: rejected.map(({ text }) => text),
    firstMoveMs,
  };
}

/** One chat example for each reply that ran to its end and named a move. */
export function* decisionLines(
  match: MatchRecord,
  options: { winnersOnly: boolean; messagesOnly: boolean },
): Generator<string> {
  for (const decision of match.decisions) {
    const { side, prompt, reply, moves, fault, interrupted } = decision;
    if (fault !== null || interrupted || moves.length === 0) continue;
    if (!KINDS[match.identities[side].kind].readsPrompt) continue;
    if (options.winnersOnly && side !== match.winner) continue;
    const messages = [
      { role: 'system', content: prompt.system },
      { role: 'user', content: prompt.turn },
      { role: 'assistant', content: reply },
    ];
    yield `${jsonText(options.messagesOnly ? { messages } : { messages, metadata: metadataOf(match, decision) })}\n`;
  }
}
