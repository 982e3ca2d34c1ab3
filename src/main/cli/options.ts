import { type Command, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS, GAMES } from '../../games/registry';
import { REASONING_LEVELS, type Sampling } from '../../shared/fighter';
import { CLOCKS, DEFAULT_MATCH_OPTIONS, type MatchOptions } from '../../shared/match';
import { MAX_SEED } from '../../shared/random';

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A dollar sign may lead. */
export function decimalNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const digits = typed.trim().replace(/^\$/, '');
    if (/^(\d+\.?\d*|\.\d+)$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}, with a point for decimals.`);
  };
}

/** An option with a few values, in any letter case. */
export function choice(flags: string, description: string, values: readonly (string | number)[]): Option {
  return new Option(flags, `${description}: ${values.join(', ')}`).argParser((typed) => {
    const value = values.find((candidate) => String(candidate) === typed.trim().toLowerCase());
    if (value === undefined) throw new InvalidArgumentError(`Choose from: ${values.join(', ')}.`);
    return value;
  });
}

export const gameOption = (): Option => choice('--game <game>', 'the game', GAME_IDS);
export const engineOption = (): Option =>
  choice(
    '--engine <engine>',
    'what runs the game',
    GAME_IDS.flatMap((game) => GAMES[game].engines.map(({ id }) => id)),
  );
export const clockOption = (): Option => choice('--clock <clock>', 'the clock', CLOCKS);

export interface FighterFlags extends Partial<Sampling> {
  prompt?: string;
}

export interface MatchFlags extends MatchOptions, FighterFlags {
  seed?: number;
  characters?: string;
}

/** The options of every command that plays matches. */
export function withMatchOptions(command: Command, defaults: Readonly<MatchOptions> = DEFAULT_MATCH_OPTIONS): Command {
  command
    .addOption(gameOption().default(defaults.game))
    .addOption(engineOption())
    .option('--characters <names>', 'one for each fighter, such as ryu,chun-li, or one for all')
    .addOption(clockOption().default(defaults.clock))
    .addOption(choice('--rounds <n>', 'best of', [1, 3]).default(defaults.rounds))
    .option('--round-seconds <n>', 'the length of a round', wholeNumber(1, 99), defaults.roundSeconds)
    .addOption(choice('--super-art <n>', "the fighters' Super Art", [1, 2, 3]).default(defaults.superArt))
    .option('--seed <n>', 'the seed (default: random)', wholeNumber(0, MAX_SEED));
  return withSamplingOptions(command);
}

export function withSamplingOptions(command: Command): Command {
  return command
    .option('--temperature <t>', "the models' temperature", decimalNumber(0, 2))
    .option('--max-tokens <n>', 'the most tokens in one reply', wholeNumber(8, 16_384))
    .addOption(choice('--reasoning <level>', 'how much the models reason', REASONING_LEVELS))
    .option('--grammar', 'hold local: models to legal moves');
}

export function withPromptOption(command: Command): Command {
  return command.option('--prompt <file>', "the models' prompt: a file, or a name from the library");
}

export function matchOptionsOf({ game, engine, clock, rounds, roundSeconds, superArt }: MatchOptions): MatchOptions {
  return { game, engine, clock, rounds, roundSeconds, superArt };
}
