import type { ComponentProps, JSX } from 'react';
import { classes } from './classes';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: 'good' | 'warning' | 'bad' | 'accent';
}

export function Badge({ tone, className, ...rest }: BadgeProps): JSX.Element {
  return <span className={classes('badge', tone && `tone-${tone}`, className)} {...rest} />;
}
