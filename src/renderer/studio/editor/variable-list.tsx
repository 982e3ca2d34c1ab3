import { Braces } from 'lucide-react';
import { Popover } from 'radix-ui';
import { Fragment, type JSX } from 'react';
import { TURN_SEPARATOR } from '../../../shared/prompts/sections';
import { fieldsOf, itemOf, PROMPT_VARIABLES, type Variable } from '../../../shared/prompts/variables';
import { Button } from '../../ui/button';

const ROWS = [
  ...Object.entries(PROMPT_VARIABLES).filter(([, { kind }]) => kind !== 'group'),
  ...Object.entries(fieldsOf(PROMPT_VARIABLES.me)).map(([name, field]) => [`me.${name}`, field] as const),
];

function helpFor(variable: Variable): string {
  const item = itemOf(variable);
  return item.kind === 'group' ? `${variable.help} Each has ${Object.keys(item.fields).join(', ')}.` : variable.help;
}

export function VariableList(): JSX.Element {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button variant="quiet" size="small" icon={Braces}>
          Variables
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover editor-variables" aria-label="Variables" side="top" collisionPadding={12}>
          <p>
            Text above <code>{TURN_SEPARATOR}</code> is the system prompt. Keep whatever changes below that line, so
            that providers can cache the rest. Type <code>{'{{'}</code> to insert a variable.
          </p>
          <dl>
            {ROWS.map(([name, variable]) => (
              <Fragment key={name}>
                <dt>
                  <code>{name}</code>
                </dt>
                <dd className="dim">{helpFor(variable)}</dd>
              </Fragment>
            ))}
          </dl>
          <p>
            <code>opponent</code> has the same properties as <code>me</code>.
          </p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
