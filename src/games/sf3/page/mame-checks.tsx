import type { JSX } from 'react';
import { invoke } from '../../../renderer/bridge';
import { useAction } from '../../../renderer/hooks';
import { Button } from '../../../renderer/ui/button';
import { ProblemNote } from '../../../renderer/ui/problem-note';
import { choosingHere } from '../choosing';
import { CheckRow, type ChecksProps } from './check-row';
import { RomDrop } from './rom-drop';
import { SelfCheckRow } from './self-check-row';

export function MameChecks({ checks, onChange }: ChecksProps): JSX.Element[] {
  const choose = {
    mame: useAction(() => invoke('setup.chooseProgram').then(onChange)),
    rom: useAction(() => invoke('setup.importRom', {}).then(onChange)),
  };
  return checks.map((found) => {
    const check = { ...found, remedy: found.remedy && choosingHere(found.remedy) };
    const { id, ok, name } = check;
    if (id === 'self-check') return <SelfCheckRow key={id} check={check} checks={checks} />;
    if (id !== 'mame' && id !== 'rom') return <CheckRow key={id} check={check} />;
    if (id === 'rom' && !ok) {
      return (
        <CheckRow key={id} check={check}>
          <RomDrop label="Choose your zip of 3rd Strike, or drop it here" onChange={onChange} />
        </CheckRow>
      );
    }
    const { run, busy, problem } = choose[id];
    const button = (
      <Button size="small" variant={ok ? 'quiet' : undefined} busy={busy} onClick={() => run()}>
        {ok ? `Choose another ${name}` : 'Choose the program'}
      </Button>
    );
    return (
      <CheckRow key={id} check={check} action={button}>
        <ProblemNote problem={problem && { ...problem, remedy: problem.remedy && choosingHere(problem.remedy) }} />
      </CheckRow>
    );
  });
}
