// Dojo matches through the real loop, parser and players, on simulated time. Only the prompt's text, the budget and
// the store are left out, which makes a match some ten times quicker than one in the arena.
import { createBot } from '../../src/games/bots/bot';
import { AgentPlayer } from '../../src/main/agents/agent-player';
import { hasNextRound } from '../../src/main/agents/orders/cadence';
import { OrdersPlayer, type OrdersServices } from '../../src/main/agents/orders/orders-player';
import { Patience } from '../../src/main/agents/patience';
import { Sender } from '../../src/main/agents/sender';
import { situationOf } from '../../src/main/agents/situation';
import { ScriptPlayer } from '../../src/main/agents/yardsticks/script-player';
import { playGame } from '../../src/main/match/game-loop';
import { Gate } from '../../src/main/match/gate';
import { Ledger } from '../../src/main/match/ledger';
import { MatchStats } from '../../src/main/match/match-stats';
import type { Player, Seat } from '../../src/main/match/player';
import type { Time } from '../../src/main/match/time';
import { type BotName, isYardstick } from '../../src/shared/fighter';
import { bySide, FRAME_MS, FULL_HEALTH, type Pair } from '../../src/shared/game';
import type { Situation } from '../../src/shared/match';
import type { Move } from '../../src/shared/moves';
import { NO_SPEND } from '../../src/shared/spend';
import { openDojo, SUPER_ARTS } from './dojo';
import { FakeTime } from './fake-time';

/** How long a reply takes, in milliseconds, on the live clock. */
export type Pace = number | 'paused';
export const PACES: readonly Pace[] = ['paused', 200, 500, 1000];

export interface Partner {
  /** Only a model has one. */
  pace?: Pace;
  sitDown(seat: Seat, match: OrdersServices, seed: number): Player;
}

export function bot(name: BotName): Partner {
  return {
    sitDown: (seat, { situation }, seed) =>
      isYardstick(name) ? new ScriptPlayer(name, seat, situation, seed) : createBot(name, seat, seed),
  };
}

type Answer = (situation: Situation) => string;

function agentOf(answer: Answer, pace: Pace, time: Time) {
  const latencyMs = pace === 'paused' ? 0 : pace;
  const question = (situation: Situation) => ({
    prompt: { system: '', turn: '' },
    most: () => NO_SPEND,
    send: (signal: AbortSignal, onChunk) =>
      new Promise((resolve) => {
        const reply = () => {
          if (!signal.aborted) onChunk({ kind: 'reply', text: answer(situation) });
          resolve({ stop: 'end', spend: NO_SPEND });
        };
        if (latencyMs === 0) queueMicrotask(reply);
        else time.after(latencyMs, reply);
      }),
  });
  const patience = new Patience('none', null);
  patience.learn(latencyMs);
  return [{ sent: null, question, plainQuestion: question }, patience] as const;
}

/** A model that answers with lists. */
export function lister(answer: Answer, pace: Pace): Partner {
  return { pace, sitDown: (seat, match) => new AgentPlayer(seat, ...agentOf(answer, pace, match.time), match) };
}

/** A model that gives the same list whatever it is told. */
export function blind(moves: readonly Move[], pace: Pace): Partner {
  const reply = moves.map((move) => `- ${move}\n`).join('');
  return lister(() => reply, pace);
}

/** A model that answers with orders, in two seconds. */
export function coach(answer: Answer): Partner {
  return {
    sitDown(seat, match, seed) {
      const pace = match.clock === 'paused' ? 'paused' : 2000;
      return new OrdersPlayer(seat, ...agentOf(answer, pace, match.time), match, seed);
    },
  };
}

/** `lead` is side 0's mean lead in health as a round ends, as a share of the whole. */
export async function spar(partners: Pair<Partner>, seed: number, rounds: 1 | 3 = 3) {
  const superArt = SUPER_ARTS[seed % SUPER_ARTS.length]!;
  const game = await openDojo({ seed, rounds, superArt });
  const time = new FakeTime();
  const { signal } = new AbortController();
  // A request for orders waits on a timer, which nothing else serves while the game is held.
  const serveHeld = () => {
    time.advance(0);
    if (gate.held) setImmediate(serveHeld);
  };
  const gate = new Gate(() => coached.length > 0 && gate.held && setImmediate(serveHeld));
  const matchStats = new MatchStats();
  const ledger = new Ledger();
  const clock = partners.some(({ pace }) => pace === 'paused') ? 'paused' : 'live';
  let frames = 0;
  const players = bySide((side) => {
    const seat = { side, game, onMove: (move) => matchStats.countMove(side, move, game.characters[side].moves) };
    const services: OrdersServices = {
      time,
      playTime: time,
      sender: new Sender({ time, playTime: time }),
      clock,
      scoresLatency: clock === 'live',
      frame: () => frames,
      frameMs: () => FRAME_MS,
      situation: () => situationOf(game, side, { game: 'dojo', clock, superArt }, matchStats),
      openDecision: (state, prompt) => ledger.openDecision(side, frames, state, prompt),
      emit() {},
      logOrder() {},
      hasNextRound: () => hasNextRound(game.state, rounds),
      hold: (status) => gate.hold(status),
      fail(error) {
        throw error;
      },
    };
    return partners[side].sitDown(seat, services, seed);
  });
  const coached = players.filter((player) => player instanceof OrdersPlayer);
  for (const player of coached) await time.run(player.warmUp(signal, () => {}));
  const leads: number[] = [];
  await playGame({
    game,
    players,
    gate,
    matchStats,
    pacer: { restart() {}, wait: () => (time.advance(FRAME_MS) || coached.length > 0) && Promise.resolve() },
    signal,
    onStep: (played) => (frames += played),
    emit({ type }) {
      const [first, second] = game.state.fighters;
      if (type === 'round-ended') leads.push((first.health - second.health) / FULL_HEALTH);
    },
  });
  return { winner: game.state.winner, lead: leads.reduce((sum, lead) => sum + lead) / leads.length };
}

/** The first partner's share of the wins, a draw being half, and its mean lead. The seats swap with each seed. */
export async function record(first: Partner, second: Partner, matches: number, firstSeed = 0, rounds: 1 | 3 = 3) {
  let wins = 0;
  let leads = 0;
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const seat = seed % 2;
    const { winner, lead } = await spar(seat === 0 ? [first, second] : [second, first], seed, rounds);
    wins += winner === null ? 0.5 : Number(winner === seat);
    leads += seat === 0 ? lead : -lead;
  }
  return { share: wins / matches, lead: leads / matches };
}
