import type { JSX } from 'react';
import { Screen } from '../ui/screen';

export default function FightScreen(): JSX.Element {
  return <Screen title="Fight">{null}</Screen>;
}
