import { z } from 'zod';
import { RingsideError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { otherSide, type Pair, type Side } from '../../shared/game';
import type { MatchEvent, MatchSetup, Situation } from '../../shared/match';
import { resultOf } from '../../shared/result';
import { NO_SPEND } from '../../shared/spend';
import type { Time } from '../match/time';
import type { Agent, Question, StreamEnd } from './agent';

/** The first answer may have to wait for a policy to load. */
const SILENCE_MS = { first: 45_000, later: 10_000 };
const QUOTED_CHARACTERS = 80;
const NO_PROMPT = { system: '', turn: '' };
const ANSWERED: StreamEnd = { stop: 'end', spend: NO_SPEND };
const PROTOCOL =
  'Answer each turn with one line, such as {"id": 7, "moves": ["Fireball"]}, and print all else to standard error.';

const answerSchema = z.union([
  z.object({ id: z.int(), moves: z.array(z.string()) }),
  z.object({ id: z.int(), reply: z.string() }),
]);

export interface ProgramListener {
  onLine(line: string): void;
  /** `what` follows "The program". */
  onFault(what: string, remedy: string): void;
}

export interface RunningProgram {
  /** The end of its standard error. */
  readonly errors: string;
  write(line: string): void;
  kill(): void;
  /** Resolves once it has ended. */
  close(): Promise<void>;
}

export interface ProgramLauncher {
  start(entry: Entry, listener: ProgramListener): RunningProgram;
}

/** A program's own failure. No provider stands between it and us, so it is never retried. */
export class ProgramFault extends RingsideError {}

export interface ProgramParts {
  programs: ProgramLauncher;
  /** Stands still while the user has paused. */
  playTime: Time;
  /** The user's own limit on silence. */
  silenceSeconds: number | null;
}

/** A user's program, spoken to in lines of JSON. */
export class ProgramAgent implements Agent {
  readonly sent = null;
  readonly free = true;
  private readonly program: RunningProgram;
  private readonly unanswered = new Map<number, (text: string | ProgramFault) => void>();
  private nextId = 1;
  private hasAnswered = false;
  private fault: ProgramFault | null = null;
  private side: Side = 0;
  private roundsWon: Pair<number> = [0, 0];

  constructor(
    entry: Entry,
    private readonly parts: ProgramParts,
  ) {
    this.program = parts.programs.start(entry, {
      onLine: (line) => this.hear(line),
      onFault: (what, remedy) => this.fail(what, remedy),
    });
  }

  question(situation: Situation): Question {
    const send: Question['send'] = async (signal, onChunk) => {
      const text = await this.ask(situation, signal);
      onChunk({ kind: 'reply', text });
      return ANSWERED;
    };
    return { prompt: NO_PROMPT, most: () => NO_SPEND, send };
  }

  plainQuestion(): Question {
    return { prompt: NO_PROMPT, most: () => NO_SPEND, send: async () => ANSWERED };
  }

  startMatch(side: Side, { game, clock, rounds, roundSeconds }: MatchSetup, opponent: string): void {
    this.side = side;
    this.tell({ type: 'match-start', game, clock, rounds, roundSeconds, opponent });
  }

  /** Passes on what a program that learns needs to know. */
  follow(event: MatchEvent): void {
    if (event.type === 'round-started') this.tell({ type: 'round-start', round: event.round });
    if (event.type === 'round-ended') {
      const won = (side: Side): number => event.roundsWon[side] - this.roundsWon[side];
      const lead = won(this.side) - won(otherSide(this.side));
      this.roundsWon = event.roundsWon;
      this.tell({ type: 'round-end', round: event.round, result: lead > 0 ? 'win' : lead < 0 ? 'loss' : 'draw' });
    }
    if (event.type === 'status' && event.status.state === 'ended') {
      const { summary, stats } = event.status;
      const { damageDealt, damageTaken } = stats[this.side];
      this.tell({ type: 'match-end', result: resultOf(summary, this.side), damageDealt, damageTaken });
    }
  }

  close(): Promise<void> {
    return this.program.close();
  }

  private tell(message: object): void {
    this.program.write(JSON.stringify(message));
  }

  private ask(situation: Situation, signal: AbortSignal): Promise<string> {
    if (this.fault) return Promise.reject(this.fault);
    const { playTime, silenceSeconds } = this.parts;
    const limitMs = silenceSeconds === null ? SILENCE_MS[this.hasAnswered ? 'later' : 'first'] : silenceSeconds * 1000;
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      const cancel = playTime.after(limitMs, () =>
        this.fail(`gave no answer within ${limitMs / 1000} s`, 'Answer every turn, and flush standard output.'),
      );
      signal.addEventListener('abort', cancel);
      this.unanswered.set(id, (answer) => {
        cancel();
        if (typeof answer === 'string') resolve(answer);
        else reject(answer);
      });
      this.tell({ type: 'turn', id, situation });
    });
  }

  private hear(line: string): void {
    if (this.fault) return;
    const answer = readAnswer(line);
    const deliver = answer && this.unanswered.get(answer.id);
    if (!answer || !deliver) {
      const kind = answer ? 'an answer to no open turn' : 'a line that is no answer';
      this.fail(`wrote ${kind}: ${line.slice(0, QUOTED_CHARACTERS)}`, PROTOCOL);
      return;
    }
    this.unanswered.delete(answer.id);
    this.hasAnswered = true;
    const text = 'moves' in answer ? answer.moves.map((move) => `- ${move}\n`).join('') : answer.reply;
    // An empty reply would be taken for a fault in the set-up.
    deliver(text.trim() === '' ? '(waits)' : text);
  }

  private fail(what: string, remedy: string): void {
    if (this.fault) return;
    const { errors } = this.program;
    this.fault = new ProgramFault(`The program ${what}.${errors && ` Its standard error ends:\n${errors}\n`}`, remedy);
    this.program.kill();
    for (const deliver of this.unanswered.values()) deliver(this.fault);
  }
}

function readAnswer(line: string): z.infer<typeof answerSchema> | undefined {
  try {
    return answerSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
