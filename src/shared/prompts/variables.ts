import { FULL_HEALTH } from '../game';
import type { FighterView, Situation } from '../match';

export type Variable =
  { kind: 'number' | 'text' | 'flag' | 'list'; help: string } | { kind: 'group'; help: string; fields: Variables };

export type Variables = Readonly<Record<string, Variable>>;

const FIGHTER_FIELDS: Readonly<Record<keyof FighterView, Variable>> = {
  health: { kind: 'number', help: `From ${FULL_HEALTH} down to 0.` },
  meter: { kind: 'number', help: 'Percent of the super gauge, from 0 to 100.' },
  side: { kind: 'text', help: '"left" or "right" of the other fighter.' },
  lastMoves: { kind: 'list', help: 'The latest moves of this round, oldest first.' },
  airborne: { kind: 'flag', help: 'True in the air; nil when unknown.' },
  stunned: { kind: 'flag', help: 'True while dizzy and unable to act.' },
  roundsWon: { kind: 'number', help: 'Rounds won so far.' },
};

/** Everything that a prompt may mention. The checker, the editor's completions and its help all read this. */
export const PROMPT_VARIABLES: Readonly<Record<keyof Situation, Variable>> = {
  me: { kind: 'group', help: 'The fighter that the model plays.', fields: FIGHTER_FIELDS },
  opponent: { kind: 'group', help: 'The other fighter.', fields: FIGHTER_FIELDS },
  distance: { kind: 'number', help: 'Pixels between the fighters; nil when unknown.' },
  range: { kind: 'text', help: '"close", "mid", "far" or "unknown".' },
  score: { kind: 'number', help: 'Damage dealt less damage taken, this round.' },
  timer: { kind: 'number', help: 'Seconds left in the round.' },
  round: { kind: 'number', help: 'The round, from 1.' },
  incomingFireball: { kind: 'flag', help: 'True when a fireball is on its way; nil when unknown.' },
  moves: { kind: 'list', help: 'The moves that need no meter.' },
  powerMoves: { kind: 'list', help: 'The moves that the meter pays for now; empty without it.' },
};

export const FOR_LOOP: Variable = {
  kind: 'group',
  help: 'The loop in progress.',
  fields: {
    index: { kind: 'number', help: 'The pass, from 1.' },
    index0: { kind: 'number', help: 'The pass, from 0.' },
    rindex: { kind: 'number', help: 'Passes left, this one included.' },
    rindex0: { kind: 'number', help: 'Passes left after this one.' },
    first: { kind: 'flag', help: 'True on the first pass.' },
    last: { kind: 'flag', help: 'True on the last pass.' },
    length: { kind: 'number', help: 'The number of passes.' },
  },
};

export const LIST_ITEM: Variable = { kind: 'text', help: 'One item of a list.' };

const LIST_FIELDS: Variables = {
  size: { kind: 'number', help: 'The number of items.' },
  first: { kind: 'text', help: 'The first item; nil when there is none.' },
  last: { kind: 'text', help: 'The last item; nil when there is none.' },
};

const TEXT_FIELDS: Variables = { size: { kind: 'number', help: 'The number of characters.' } };

export function fieldsOf(variable: Variable): Variables {
  if (variable.kind === 'group') return variable.fields;
  if (variable.kind === 'list') return LIST_FIELDS;
  return variable.kind === 'text' ? TEXT_FIELDS : {};
}

export function findVariable(variables: Variables, name: string): Variable | undefined {
  return Object.hasOwn(variables, name) ? variables[name] : undefined;
}

/** Every value by its full name, such as `me.health`. */
export const VARIABLE_PATHS: readonly { path: string; variable: Variable }[] = Object.entries(PROMPT_VARIABLES).flatMap(
  ([name, variable]) =>
    variable.kind === 'group'
      ? Object.entries(variable.fields).map(([field, inner]) => ({ path: `${name}.${field}`, variable: inner }))
      : [{ path: name, variable }],
);
