import { BookmarkPlus, SlidersHorizontal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ComponentProps, type JSX, useState } from 'react';
import { KINDS } from '../../shared/fighter-kinds';
import { kindOf } from '../../shared/fighter-spec';
import { Button, IconButton } from '../ui/button';
import { isModel, partsOf } from './entries';
import { FighterForm } from './fighter-form';
import { FighterTest } from './fighter-test';
import { ProgramOptions } from './program-options';
import { RosterDialog } from './roster-dialog';

/** Nothing for a bot or a person. */
export function FighterOptions({ value, onChange, prompt }: ComponentProps<typeof FighterForm>): JSX.Element | null {
  const [shown, setShown] = useState<'options' | 'naming' | null>(null);
  if (!KINDS[kindOf(value.spec)].replies) return null;
  const label = `Options for ${partsOf(value.spec).title}`;
  return (
    <>
      <Popover.Root open={shown === 'options'} onOpenChange={(open) => setShown(open ? 'options' : null)}>
        <Popover.Trigger asChild>
          <IconButton icon={SlidersHorizontal} label={label} />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popover fighter-options stack"
            aria-label={label}
            sideOffset={8}
            collisionPadding={12}
          >
            {!isModel(value) ? (
              <ProgramOptions value={value} onChange={onChange} />
            ) : (
              <>
                {/* With other settings it is no longer the roster's fighter, so it loses that name. */}
                <FighterForm
                  value={value}
                  prompt={prompt}
                  onChange={({ nickname: _, ...changed }) => onChange(changed)}
                />
                <FighterTest entry={value}>
                  {!value.nickname && (
                    <Button variant="quiet" icon={BookmarkPlus} onClick={() => setShown('naming')}>
                      Add to roster
                    </Button>
                  )}
                </FighterTest>
              </>
            )}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {shown === 'naming' && <RosterDialog entry={value} onSaved={onChange} onClose={() => setShown(null)} />}
    </>
  );
}
