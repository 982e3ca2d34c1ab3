import { Lock } from 'lucide-react';
import { type JSX, useState } from 'react';
import { MAX_PASSCODE_CHARACTERS } from '../../shared/booth';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { TextInput } from '../ui/text-input';

/** The host's way out. No gamepad reaches it. */
export function BoothLock({ onClosed }: { onClosed(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={Lock} label="Close the booth" className="booth-lock" onClick={() => setAsking(true)} />
      {asking && <PasscodeDialog onClosed={onClosed} onCancel={() => setAsking(false)} />}
    </>
  );
}

function PasscodeDialog({ onClosed, onCancel }: { onClosed(): void; onCancel(): void }): JSX.Element {
  const [passcode, setPasscode] = useState('');
  const close = useAction(() => invoke('booth.close', { passcode }).then(onClosed));
  return (
    <Dialog title="Close the booth" onClose={onCancel}>
      <form className="stack" action={() => void close.run()}>
        <Field label="Passcode">
          <TextInput
            type="password"
            autoFocus
            maxLength={MAX_PASSCODE_CHARACTERS}
            value={passcode}
            onChange={setPasscode}
          />
        </Field>
        <ProblemNote problem={close.problem} />
        <div className="row dialog-actions">
          <Button type="submit" variant="primary" busy={close.busy}>
            Unlock
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
