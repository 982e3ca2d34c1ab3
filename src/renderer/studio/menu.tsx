import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { JSX, ReactNode } from 'react';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  detail?: string;
  disabled?: boolean;
  run(): unknown;
}

/** `children` is the button that opens it. */
export function Menu({ items, children }: { items: MenuItem[]; children: ReactNode }): JSX.Element {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Content className="popover studio-menu" align="end" sideOffset={6}>
        {items.map(({ label, icon: Icon, detail, disabled, run }) => (
          <DropdownMenu.Item key={label} className="row" disabled={disabled} onSelect={run}>
            <Icon size={15} className="dim" />
            <span className="grow">{label}</span>
            {detail && <span className="dim">{detail}</span>}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
