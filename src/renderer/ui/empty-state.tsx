import type { LucideIcon } from 'lucide-react';
import type { JSX, ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): JSX.Element {
  return (
    <div className="empty">
      <Icon size={26} strokeWidth={1.75} />
      <h2>{title}</h2>
      {children && <p className="dim">{children}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}
