import type { JSX } from 'react';
import type { Check } from '../../../shared/setup';
import { CheckRow, type ChecksProps } from './check-row';
import { ImageDownload } from './image-download';
import { RomDrop } from './rom-drop';
import { SignIn } from './sign-in';

export function DiambraChecks({ checks, onChange }: ChecksProps): JSX.Element[] {
  function fixFor({ id }: Check): JSX.Element | null {
    if (id === 'rom') return <RomDrop label="Choose your sfiii3n.zip, or drop it here" onChange={onChange} />;
    if (id === 'login') return <SignIn onSignedIn={onChange} />;
    return id === 'image' && checks.some((check) => check.id === 'docker' && check.ok) ? <ImageDownload /> : null;
  }

  return checks.map((check) => {
    const fix = check.ok ? null : fixFor(check);
    return (
      <CheckRow key={check.name} check={fix ? { ...check, remedy: null } : check}>
        {fix}
      </CheckRow>
    );
  });
}
