import { type JSX, useState } from 'react';
import { invoke } from '../../../renderer/bridge';
import { useAction } from '../../../renderer/hooks';
import { Button } from '../../../renderer/ui/button';
import { Field } from '../../../renderer/ui/field';
import { ProblemNote } from '../../../renderer/ui/problem-note';
import { TextInput } from '../../../renderer/ui/text-input';

export function SignIn({ onSignedIn }: { onSignedIn(): void }): JSX.Element {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const { run, busy, problem } = useAction(async () => {
    await invoke('setup.signIn', { username, password });
    setPassword('');
    onSignedIn();
  });

  return (
    <>
      <form
        className="setup-sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          void run();
        }}
      >
        <Field label="Username or email">
          <TextInput required maxLength={320} spellCheck={false} value={username} onChange={setUsername} />
        </Field>
        <Field label="Password">
          <TextInput required maxLength={1000} type="password" value={password} onChange={setPassword} />
        </Field>
        <Button type="submit" busy={busy}>
          Sign in
        </Button>
      </form>
      <ProblemNote problem={problem} />
      <p className="field-hint">
        Only a token is kept, never the password. Accounts are made at diambra.ai, whose registration page has been
        failing for some people.
      </p>
    </>
  );
}
