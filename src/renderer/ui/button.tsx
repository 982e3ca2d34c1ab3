import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, JSX } from 'react';
import { classes } from './classes';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: LucideIcon;
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
}

export function Button({ variant, size, icon, busy, className, children, onClick, ...rest }: ButtonProps): JSX.Element {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className={classes('button', variant && `button-${variant}`, size && `button-${size}`, className)}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon size={size === 'small' ? 14 : 16} className={busy ? 'spin' : undefined} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): JSX.Element {
  return (
    <Button variant="quiet" className={classes('button-icon', className)} aria-label={label} title={label} {...rest} />
  );
}
