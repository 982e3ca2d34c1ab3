// Turns a small part of JavaScript into SH-2 assembly, so that the stand-in can be read as a program.
// Every value is a 32-bit integer, every variable has a fixed place (so no recursion), and `u8[address]`,
// `s16[address]` and `s32[address]` are memory. The function `frame` runs at each vertical blank.
import { parseAst } from 'vite';

// biome-ignore lint/suspicious/noExplicitAny: any node of the syntax tree
type Node = any;

const VARIABLES = 0x02070000;
const STACK = 0x0207fff0;
const VERTICAL_BLANK_VECTOR = 70;
const WIDTHS: Record<string, string> = { u8: 'b', s16: 'w', s32: 'l' };
/** With the left value in r1 and the right in r0. */
const OPERATORS: Record<string, string> = {
  '+': 'add r1,r0',
  '-': 'sub r0,r1; mov r1,r0',
  '*': 'mul.l r1,r0; sts macl,r0',
  '&': 'and r1,r0',
  '|': 'or r1,r0',
  '^': 'xor r1,r0',
  '===': 'cmp/eq r1,r0; movt r0',
  '!==': 'cmp/eq r1,r0; movt r0; xor #1,r0',
  '>': 'cmp/gt r0,r1; movt r0',
  '>=': 'cmp/ge r0,r1; movt r0',
  '<': 'cmp/gt r1,r0; movt r0',
  '<=': 'cmp/ge r1,r0; movt r0',
};

export function compile(source: string, given: Record<string, number>): string {
  const lines: string[] = [];
  const constants = new Map(Object.entries(given));
  const places = new Map<string, number>();
  const { body } = parseAst(source) as Node;
  const functions = body.map((node: Node) => node.declaration ?? node).filter((node: Node) => node.params);
  let scope = '';
  let labels = 0;

  const emit = (...code: string[]) => lines.push(...code);
  const declare = (name: string) => places.set(name, places.get(name) ?? VARIABLES + places.size * 4);
  const load = (value: number | string, register = 'r0') =>
    typeof value === 'number' && Math.abs(value) < 128
      ? emit(`mov #${value},${register}`)
      : emit(`mov.l 1f,${register}; bra 2f; nop; .align 2`, `1: .long ${value}`, '2:');
  const jump = (label: string) => emit(`bra ${label}; nop`);
  const leave = () => emit('lds.l @r15+,pr; rts; nop');

  function placeOf(name: string) {
    const place = places.get(`${scope}.${name}`) ?? places.get(`.${name}`);
    if (place === undefined) throw new Error(`${name} is not declared.`);
    return place;
  }

  function branch(test: Node, yes: () => void, no = () => {}) {
    const [otherwise, end] = [`L${labels++}`, `L${labels++}`];
    run(test);
    emit(`tst r0,r0; bf 3f; bra ${otherwise}; nop`, '3:');
    yes();
    jump(end);
    emit(`${otherwise}:`);
    no();
    emit(`${end}:`);
  }

  function both(left: Node, right: Node) {
    run(left);
    emit('mov.l r0,@-r15');
    run(right);
    emit('mov.l @r15+,r1');
  }

  function assign(target: Node, value: Node) {
    const inMemory = target.type === 'MemberExpression';
    both(inMemory ? target.property : { type: 'Literal', value: placeOf(target.name) }, value);
    emit(`mov.${inMemory ? WIDTHS[target.object.name] : 'l'} r0,@r1`);
  }

  const forms: Record<string, (node: Node) => unknown> = {
    Literal: ({ value }) => load(Number(value)),
    Identifier({ name }) {
      load(constants.get(name) ?? placeOf(name));
      if (!constants.has(name)) emit('mov.l @r0,r0');
    },
    MemberExpression({ object, property }) {
      run(property);
      emit(`mov.${WIDTHS[object.name]} @r0,r0`, object.name === 'u8' ? 'extu.b r0,r0' : '');
    },
    UnaryExpression({ operator, argument }) {
      run(argument);
      emit({ '-': 'neg r0,r0', '~': 'not r0,r0', '!': 'tst r0,r0; movt r0' }[operator as '-']);
    },
    BinaryExpression({ operator, left, right }) {
      if (operator === '>>') {
        run(left);
        return emit(...new Array(right.value).fill('shar r0'));
      }
      both(left, right);
      emit(OPERATORS[operator] ?? `.error "no ${operator}"`);
    },
    LogicalExpression: ({ operator, left, right }) =>
      operator === '&&'
        ? branch(left, () => run(right))
        : branch(
            left,
            () => {},
            () => run(right),
          ),
    IfStatement: ({ test, consequent, alternate }) =>
      branch(
        test,
        () => run(consequent),
        () => alternate && run(alternate),
      ),
    ConditionalExpression: (node) => forms.IfStatement!(node),
    AssignmentExpression: ({ operator, left, right }) =>
      assign(
        left,
        operator === '=' ? right : { type: 'BinaryExpression', operator: operator.slice(0, -1), left, right },
      ),
    CallExpression({ callee, arguments: values }) {
      const { params } = functions.find(({ id }: Node) => id.name === callee.name);
      for (const value of values) {
        run(value);
        emit('mov.l r0,@-r15');
      }
      for (const { name } of params.toReversed()) {
        load(places.get(`${callee.name}.${name}`)!, 'r1');
        emit('mov.l @r15+,r0; mov.l r0,@r1');
      }
      load(`_${callee.name}`);
      emit('jsr @r0; nop');
    },
    VariableDeclaration({ declarations: [{ id, init }] }) {
      declare(`${scope}.${id.name}`);
      assign(id, init);
    },
    ForStatement({ init, test, update, body }) {
      const top = `L${labels++}`;
      run(init);
      emit(`${top}:`);
      branch(test, () => {
        run(body);
        run(update);
        jump(top);
      });
    },
    ReturnStatement({ argument }) {
      if (argument) run(argument);
      leave();
    },
    ExpressionStatement: ({ expression }) => run(expression),
    BlockStatement: ({ body }) => body.forEach(run),
  };
  const run = (node: Node): void => void forms[node.type]!(node);

  for (const { kind, declarations = [] } of body) {
    for (const { id, init } of declarations) {
      if (kind === 'let') declare(`.${id.name}`);
      else {
        const evaluate = new Function(...constants.keys(), `return ${source.slice(init.start, init.end)}`);
        constants.set(id.name, evaluate(...constants.values()));
      }
    }
  }
  for (const { id, params } of functions) for (const { name } of params) declare(`${id.name}.${name}`);

  emit(
    `.long start,${STACK},start,${STACK}`,
    `.org ${VERTICAL_BLANK_VECTOR * 4}`,
    '.long blank',
    '.org 0x400',
    'start:',
  );
  run({ type: 'CallExpression', callee: { name: 'powerOn' }, arguments: [] });
  emit('mov #0,r0; ldc r0,sr', 'idle: sleep; bra idle; nop', 'blank:');
  run({ type: 'CallExpression', callee: { name: 'frame' }, arguments: [] });
  emit('rte; nop');
  for (const { id, body } of functions) {
    scope = id.name;
    emit(`_${scope}: sts.l pr,@-r15`);
    run(body);
    leave();
  }
  return `${lines.join('\n')}\n`;
}
