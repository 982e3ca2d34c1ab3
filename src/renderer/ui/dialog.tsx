import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type JSX, type ReactNode, useState } from 'react';
import { IconButton } from './button';
import { classes } from './classes';

interface DialogProps {
  title: string;
  onClose(): void;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): JSX.Element {
  const [opener] = useState(document.activeElement);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="dialog-backdrop">
          <Primitive.Content
            className={classes('panel dialog', wide && 'dialog-wide')}
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <div className="row">
              <Primitive.Title className="grow">{title}</Primitive.Title>
              <IconButton icon={X} label="Close" size="small" tabIndex={actions ? -1 : 0} onClick={onClose} />
            </div>
            {children}
            {actions && <div className="row dialog-actions">{actions}</div>}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
