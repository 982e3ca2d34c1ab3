import { distance } from 'fastest-levenshtein';
import {
  AssignTag,
  type FilteredValueToken,
  ForTag,
  Output,
  type PropertyAccessToken,
  type Template,
  type Token,
  TypeGuards,
  toValueSync,
  Value,
} from 'liquidjs';
import { chargeFor, FILTERS } from './sandbox';
import { FOR_LOOP, fieldsOf, findVariable, itemOf, PROMPT_VARIABLES, VARIABLE_PATHS, type Variable } from './variables';

/** A mistake, by its offsets in the text. */
export interface Flaw {
  begin: number;
  end: number;
  message: string;
  suggestion: string | null;
}

const MAX_FLAWS = 50;

/** What a filter gives is not known until it runs, so it is allowed whatever a list or a text is. */
const COMPUTED: Variable = { kind: 'list', help: 'Set by this prompt.' };

const KEEP_ITEMS = ['reverse', 'slice', 'sort', 'sort_natural', 'uniq', 'compact', 'concat'];

function afterFilter(input: Variable | null, { name }: { name: string }): Variable | null {
  if (input?.kind !== 'list') return null;
  if (name === 'first' || name === 'last') return input.item ?? null;
  return KEEP_ITEMS.includes(name) ? input : null;
}

function typingGap(typed: string, name: string): number {
  const letters = (word: string): string => [...word].sort().join('');
  // Swapped letters are the commonest slip, and edit distance counts them twice.
  return letters(typed) === letters(name) ? 0 : distance(typed, name);
}

export function suggest(typed: string, names: readonly string[]): string | null {
  const gap = (name: string): number => {
    const spellings = [name, name.slice(name.lastIndexOf('.') + 1)];
    return Math.min(
      ...spellings.map((spelling) => typingGap(typed.slice(0, 64).toLowerCase(), spelling.toLowerCase())),
    );
  };
  const [nearest] = names.map((name) => ({ name, gap: gap(name) })).sort((a, b) => a.gap - b.gap);
  return nearest && nearest.gap <= Math.max(2, typed.length / 3) ? `Did you mean "${nearest.name}"?` : null;
}

/** Visits every node, taken or not, to find the names that do not exist and to price each node's expressions. */
class Inspection {
  readonly flaws: Flaw[] = [];
  private scope = new Map<string, Variable>(Object.entries(PROMPT_VARIABLES));
  private terms = 0;

  visit(node: Template): void {
    const termsBefore = this.terms;
    const values = Array.from(node.arguments?.() ?? [], (argument) => this.read(argument));
    if (this.terms > termsBefore) chargeFor(node, this.terms - termsBefore);
    const [value] = values;
    const printed = value?.kind === 'list' ? itemOf(value) : value;
    if (node instanceof Output && printed?.kind === 'group') {
      const lead = printed === value ? 'Name one of its properties' : "Loop over it, and name each item's properties";
      const hint = `${lead}: ${Object.keys(printed.fields).join(', ')}.`;
      this.report(node.token, 'This is a group of values, which cannot be printed', () => hint);
    }
    const assigned = node instanceof AssignTag && value && printed?.kind === 'group' ? value : COMPUTED;
    for (const name of node.localScope?.() ?? []) this.scope.set(name.content, assigned);
    if (node instanceof ForTag) this.within({ [node.variable]: itemOf(value), forloop: FOR_LOOP }, node);
    else this.visitChildren(node);
  }

  private visitChildren(node: Template): void {
    if (node.children) for (const child of toValueSync(node.children(false, true))) this.visit(child);
  }

  private within(names: Record<string, Variable>, node: Template): void {
    const shadowed = Object.keys(names).map((name) => [name, this.scope.get(name)] as const);
    for (const [name, variable] of Object.entries(names)) this.scope.set(name, variable);
    this.visitChildren(node);
    for (const [name, outer] of shadowed) {
      if (outer) this.scope.set(name, outer);
      else this.scope.delete(name);
    }
  }

  /** Gives what the value is, where that is known. */
  private read(value: unknown): Variable | null {
    if (value instanceof Value || TypeGuards.isFilteredValueToken(value)) return this.readExpression(value);
    this.terms += 1;
    if (TypeGuards.isPropertyAccessToken(value)) return this.readPath(value);
    if (TypeGuards.isRangeToken(value)) for (const bound of [value.lhs, value.rhs]) this.read(bound);
    return null;
  }

  private readExpression({ initial: { postfix }, filters }: Value | FilteredValueToken): Variable | null {
    const operands = postfix.map((token) => this.read(token));
    const begin = postfix.reduce((least, token) => Math.min(least, token.begin), Number.POSITIVE_INFINITY);
    let end = postfix.reduce((most, token) => Math.max(most, token.end), 0);
    if (!isWellFormed(postfix)) {
      this.report({ begin, end }, 'This expression is incomplete', () => 'Put one operator between each two values.');
    }
    for (const { name, args } of filters) {
      const start = postfix[0]?.input.indexOf(name, end) ?? end;
      end = start + name.length;
      this.terms += 1;
      if (!FILTERS.includes(name)) {
        this.report({ begin: start, end }, `Unknown filter "${name}"`, () => suggest(name, FILTERS));
      }
      for (const argument of args) this.read(Array.isArray(argument) ? argument[1] : argument);
    }
    return operands.length === 1 ? filters.reduce(afterFilter, operands[0] ?? null) : null;
  }

  private readPath(path: PropertyAccessToken): Variable | null {
    this.terms += path.props.length - 1;
    let current = path.variable ? (this.read(path.variable) ?? COMPUTED) : null;
    for (const step of path.props) {
      if (TypeGuards.isWordToken(step) || TypeGuards.isQuotedToken(step)) {
        current = current ? this.readField(current, step.content, step) : this.readRoot(step.content, step);
        if (!current) return null;
      } else if (current?.kind === 'list') {
        this.read(step);
        current = itemOf(current);
      } else {
        this.report(path, 'Only a list can be indexed', () => 'Name a property, as in "me.health".');
        return null;
      }
    }
    return current;
  }

  private readRoot(name: string, token: Token): Variable | null {
    const variable = this.scope.get(name);
    if (variable) return variable;
    const hint = (): string =>
      suggest(name, [...this.scope.keys(), ...VARIABLE_PATHS.map(({ path }) => path)]) ??
      `The variables are ${Object.keys(PROMPT_VARIABLES).join(', ')}.`;
    this.report(token, `Unknown variable "${name}"`, hint);
    return null;
  }

  private readField(owner: Variable, name: string, token: Token): Variable | null {
    const field = findVariable(fieldsOf(owner), name);
    if (field) return field;
    const names = Object.keys(fieldsOf(owner));
    const hint = (): string =>
      suggest(name, names) ?? (names.length ? `The properties are ${names.join(', ')}.` : 'This value has none.');
    this.report(token, `Unknown property "${name}"`, hint);
    return null;
  }

  private report({ begin, end }: Pick<Flaw, 'begin' | 'end'>, message: string, hint: () => string | null): void {
    if (this.flaws.length < MAX_FLAWS) this.flaws.push({ begin, end, message, suggestion: hint() });
  }
}

/** Liquid itself accepts `a b` and `a ==`, and quietly makes something of them. */
function isWellFormed(postfix: Token[]): boolean {
  let operands = 0;
  for (const token of postfix) {
    if (!TypeGuards.isOperatorToken(token)) operands += 1;
    else if (token.operator !== 'not') operands -= 1;
    if (operands < 1) return false;
  }
  return operands === 1;
}

export function inspect(nodes: Template[]): Flaw[] {
  const inspection = new Inspection();
  for (const node of nodes) inspection.visit(node);
  return inspection.flaws;
}
