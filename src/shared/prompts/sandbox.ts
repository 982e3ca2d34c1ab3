import {
  CaptureTag,
  Context,
  defaultOperators,
  type Emitter,
  filters,
  Liquid,
  type Operators,
  type Template,
  toValue,
  toValueSync,
} from 'liquidjs';
import { MAX_PROMPT_CHARACTERS } from '../fighter';
import type { Situation } from '../match';

/**
 * Rendering is bounded by counting work rather than by a stopwatch, so a prompt that passes once always passes,
 * however busy the machine is.
 */
const MAX_STEPS = 10_000;
const MAX_CHARACTERS_HANDLED = 10 * MAX_PROMPT_CHARACTERS;
const MAX_LIST_ITEMS = 1000;
const MAX_FILTER_INPUT = 2000;

export const FILE_TAGS = ['include', 'render', 'layout', 'block'];

/** Left out: filters for web pages and dates, those that evaluate text as code, and `sample`, which is random. */
export const FILTERS = `abs append array_to_sentence_string at_least at_most capitalize ceil compact concat default
  divided_by downcase first floor join json last lstrip minus modulo plus prepend remove remove_first remove_last
  replace replace_first replace_last reverse round rstrip size slice sort sort_natural split strip strip_newlines sum
  times truncate truncatewords uniq upcase`.split(/\s+/);

/** These search or sort, which costs more than the length of their input. */
const COSTLY_FILTERS = ['split', 'sort', 'sort_natural', 'uniq', 'json'];

class MeteredContext extends Context {
  private steps = 0;
  private characters = 0;

  spend(steps: number, characters = 0): void {
    this.steps += steps;
    this.characters += characters;
    if (this.steps > MAX_STEPS) throw new Error('The prompt takes too long to fill in');
    if (this.characters > MAX_CHARACTERS_HANDLED) throw new Error('The prompt uses too much memory');
  }
}

function spend(context: Context, steps: number, characters = 0): void {
  if (context instanceof MeteredContext) context.spend(steps, characters);
}

function textOf(value: unknown): string {
  const plain = toValue(value);
  return Array.isArray(plain) ? plain.join('') : String(plain ?? '');
}

function spendOn(context: Context, values: unknown[]): void {
  for (const value of values) {
    const items = Array.isArray(value) ? value.length : 0;
    if (items > MAX_LIST_ITEMS) throw new Error(`A list may hold at most ${MAX_LIST_ITEMS} items`);
    spend(context, items / 8, textOf(value).length);
  }
}

function meteredEmitter(context: Context): Emitter {
  return {
    buffer: '',
    write(value: unknown): void {
      spendOn(context, [value]);
      this.buffer += textOf(value);
      if (this.buffer.length > MAX_PROMPT_CHARACTERS) {
        throw new Error(`The prompt grows past ${MAX_PROMPT_CHARACTERS.toLocaleString('en')} characters`);
      }
    },
  };
}

class MeteredCapture extends CaptureTag {
  override *render(context: Context): Generator<unknown, void, string> {
    const text = yield this.liquid.renderer.renderTemplates(this.templates, context, meteredEmitter(context));
    Object.assign(context.bottom(), { [this.variable]: text });
  }
}

const ORDERINGS = ['<', '<=', '>', '>='];

/** JavaScript takes null for 0, which would make an unknown distance pass for a short one. */
function guardedOperators(): Operators {
  const guarded = Object.entries(defaultOperators).map(([name, operate]) => {
    if (name === 'not') return [name, operate];
    const guard = (left: unknown, right: unknown, context: Context): unknown => {
      spendOn(context, [left, right]);
      if (ORDERINGS.includes(name) && (toValue(left) == null || toValue(right) == null)) return false;
      return Reflect.apply(operate, undefined, [left, right, context]);
    };
    return [name, guard];
  });
  return Object.fromEntries(guarded);
}

function createEngine(): Liquid {
  const engine = new Liquid({ operators: guardedOperators(), memoryLimit: MAX_CHARACTERS_HANDLED / 4 });
  for (const name of [...FILE_TAGS, 'tablerow']) delete engine.tags[name];
  engine.registerTag('capture', MeteredCapture);
  for (const [name, filter] of Object.entries(filters)) {
    const apply = typeof filter === 'function' ? filter : filter.handler;
    engine.unregisterFilter(name);
    if (!FILTERS.includes(name)) continue;
    engine.registerFilter(name, function (value: unknown, ...args: unknown[]): unknown {
      spendOn(this.context, [value, ...args]);
      if (COSTLY_FILTERS.includes(name)) {
        const { length } = textOf(value);
        if (length > MAX_FILTER_INPUT) throw new Error(`"${name}" takes at most ${MAX_FILTER_INPUT} characters`);
        spend(this.context, length / 4);
      }
      return apply.call(this, value, ...args);
    });
  }
  return engine;
}

const engine = createEngine();

export const TAGS = Object.keys(engine.tags);
export const INNER_TAGS = [
  'else',
  'elsif',
  'when',
  'endif',
  'endunless',
  'endfor',
  'endcase',
  'endcapture',
  'endcomment',
];

export function parseTemplate(text: string): Template[] {
  return engine.parse(text);
}

/** Gives the values that a template can read from a situation. With the same values, it renders the same text. */
export function inputsReader(nodes: Template[]): (situation: Situation) => unknown[] {
  const paths = engine.variableSegmentsSync(nodes);
  return (situation) =>
    paths.map(([root, field]) => {
      const value: unknown = Reflect.get(situation, String(root));
      const isGroup = value !== null && typeof value === 'object' && !Array.isArray(value);
      return isGroup && typeof field === 'string' && field in value ? Reflect.get(value, field) : value;
    });
}

/** Makes each rendering of a node cost the steps that its expressions take. */
export function chargeFor(node: Template, steps: number): void {
  const render = node.render.bind(node);
  node.render = (context, emitter) => {
    spend(context, steps);
    return render(context, emitter);
  };
}

export function renderTemplate(nodes: Template[], situation: Situation): string {
  // A copy, because `increment` writes to the outermost scope.
  const context = new MeteredContext({ ...situation }, engine.options, { sync: true }, { liquid: engine });
  // Liquid checks its time limit on every pass of a loop, even an empty one.
  context.renderLimit.check = () => context.spend(1);
  return toValueSync(engine.renderer.renderTemplates(nodes, context, meteredEmitter(context)));
}
