import { FULL_HEALTH } from '../game';
import type { FighterView, Situation } from '../match';
import type { Exchange, Habit, MoveProfile, OrderInForce } from '../situation';

export type Variable =
  | { kind: 'number' | 'text' | 'flag'; help: string }
  /** Its items are text, unless `item` says otherwise. */
  | { kind: 'list'; help: string; item?: Variable }
  | { kind: 'group'; help: string; fields: Variables };

export type Variables = Readonly<Record<string, Variable>>;

function listOf<Item>(help: string, fields: Readonly<Record<keyof Item, Variable>>): Variable {
  return { kind: 'list', help, item: { kind: 'group', help: 'One item of a list.', fields } };
}

const MOVE: Variable = { kind: 'text', help: 'The name of the move.' };

const HISTORY = listOf<Exchange>("The match's latest attacks, oldest first.", {
  who: { kind: 'text', help: '"me" or "opponent".' },
  move: MOVE,
  range: { kind: 'text', help: 'The range as the attack began.' },
  result: { kind: 'text', help: '"hit", "blocked", "missed" or "parried"; nil when unknown.' },
  damage: { kind: 'number', help: 'The health that it took.' },
});

const HABITS = listOf<Habit>('The five most used moves of this match.', {
  move: MOVE,
  count: { kind: 'number', help: 'How often it was used.' },
  hits: { kind: 'number', help: 'How often it hit.' },
});

const MOVE_FACTS = listOf<MoveProfile>("Every move's figures; nil where the game has none.", {
  move: MOVE,
  power: { kind: 'flag', help: 'True if it spends meter.' },
  reach: { kind: 'number', help: 'The greatest distance from which it strikes, in pixels.' },
  speed: { kind: 'number', help: 'Frames until it can strike, at 60 a second.' },
  damage: { kind: 'number', help: 'The health that a clean hit takes.' },
  risk: { kind: 'number', help: 'Frames spent helpless after a miss.' },
  beats: { kind: 'text', help: 'What it beats, such as "jumps"; often nil.' },
});

const ORDERS = listOf<OrderInForce>('The standing orders in force; nil with move lists.', {
  when: { kind: 'text', help: 'The trigger.' },
  moves: { kind: 'text', help: 'What was ordered.' },
  used: { kind: 'number', help: 'How often it was followed.' },
  hits: { kind: 'number', help: 'How often it hit.' },
});

const FIGHTER_FIELDS: Readonly<Record<keyof FighterView, Variable>> = {
  health: { kind: 'number', help: `From ${FULL_HEALTH} down to 0.` },
  meter: { kind: 'number', help: 'Percent of the super gauge, from 0 to 100.' },
  side: { kind: 'text', help: '"left" or "right" of the other fighter.' },
  lastMoves: { kind: 'list', help: 'The latest moves of this round, oldest first.' },
  airborne: { kind: 'flag', help: 'True in the air; nil when unknown.' },
  stunned: { kind: 'flag', help: 'True while dizzy and unable to act.' },
  roundsWon: { kind: 'number', help: 'Rounds won so far.' },
  activity: {
    kind: 'text',
    help: '"free", "attacking", "recovering", "blocking", "hurt" or "down"; nil when unknown.',
  },
  cornered: { kind: 'flag', help: 'True with their back to a wall; nil when unknown.' },
  character: { kind: 'text', help: "The character's name; nil in a game that has only one." },
  habits: HABITS,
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
  fireballDistance: { kind: 'number', help: 'Pixels to the nearest fireball on its way; nil without one.' },
  history: HISTORY,
  moveFacts: MOVE_FACTS,
  rules: { kind: 'list', help: "Sentences on the game's other rules." },
  clock: { kind: 'text', help: '"live" or "paused".' },
  notes: { kind: 'text', help: 'The latest "Note:" line of this match; nil before one.' },
  orders: ORDERS,
  invented: { kind: 'list', help: 'The moves of the last reply that do not exist.' },
  speaks: { kind: 'flag', help: 'True when the fighter\'s options ask for "Say:" lines.' },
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

const TEXT_ITEM: Variable = { kind: 'text', help: 'One item of a list.' };

export function itemOf(list: Variable | null | undefined): Variable {
  return (list?.kind === 'list' && list.item) || TEXT_ITEM;
}

function listFields(item: Variable): Variables {
  return {
    size: { kind: 'number', help: 'The number of items.' },
    first: { ...item, help: 'The first item; nil when there is none.' },
    last: { ...item, help: 'The last item; nil when there is none.' },
  };
}

const TEXT_FIELDS: Variables = { size: { kind: 'number', help: 'The number of characters.' } };

export function fieldsOf(variable: Variable): Variables {
  if (variable.kind === 'group') return variable.fields;
  if (variable.kind === 'list') return listFields(itemOf(variable));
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
