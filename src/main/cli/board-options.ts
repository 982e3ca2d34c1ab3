import { type Command, Option } from 'commander';
import type { BoardChoice, BoardListing, GameBoardChoice } from '../../shared/boards';
import { engineOf, MIXED, SETTINGS, type Setting, USUAL_SETTINGS } from '../../shared/conditions';
import { clockOption, engineOption, gameOption, wholeNumber } from './options';

const SETTING_FLAGS: Readonly<Record<Setting, [flag: string, description: string]>> = {
  rounds: ['--rounds', 'best of'],
  roundSeconds: ['--round-seconds', 'the length of a round'],
  superArt: ['--super-art', 'the Super Art, where both share one'],
  framesPerStep: ['--frames-per-step', 'the frames in one step of the engine'],
};

export interface BoardFlags extends Omit<GameBoardChoice, 'rulesVersion'> {
  imported?: boolean;
  rules?: string;
}

/** The options that choose a board. */
export function withBoardOptions(command: Command): Command {
  const options = [
    gameOption(),
    engineOption(),
    clockOption(),
    ...Object.values(SETTING_FLAGS).map(([flag, description]) =>
      new Option(`${flag} <n>`, description).argParser((typed) =>
        typed === MIXED ? typed : wholeNumber(1, 99)(typed),
      ),
    ),
    new Option('--rules <version>', "a version of the game's rules"),
    new Option('--tournament <name>', 'count only this tournament'),
  ];
  for (const option of options) command.addOption(option);
  const imported = new Option('--imported', 'the results imported from llm-colosseum');
  return command.addOption(imported.conflicts(options.map((option) => option.attributeName())));
}

export function boardChoiceOf(flags: BoardFlags): BoardChoice {
  const { game, engine, clock, rules, rounds, roundSeconds, superArt, framesPerStep, tournament } = flags;
  if (flags.imported) return 'imported';
  return { game, engine, clock, rulesVersion: rules, rounds, roundSeconds, superArt, framesPerStep, tournament };
}

/** The options that choose this board and no other. */
export function flagsFor({ id, retired }: BoardListing, all: readonly BoardListing[]): string {
  if (id === 'imported') return '--imported';
  const alike = all.flatMap(({ id: other }) =>
    other !== 'imported' && other.rulesVersion === id.rulesVersion && other.clock === id.clock ? other : [],
  );
  const telling = SETTINGS.filter((name) => [USUAL_SETTINGS, ...alike].some((other) => other[name] !== id[name]));
  const engine = engineOf(id);
  return [
    `--game ${id.game} --clock ${id.clock}`,
    ...(retired ? [`--rules ${id.rulesVersion}`] : engine ? [`--engine ${engine.id}`] : []),
    ...telling.map((name) => `${SETTING_FLAGS[name][0]} ${id[name]}`),
  ].join(' ');
}
