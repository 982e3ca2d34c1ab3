import { ArrowLeft, Maximize, X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { create } from 'zustand';
import { DEFAULT_GAME, GAME_IDS, GAMES, type GameId } from '../../games/registry';
import { BOOTH_TOKEN_CAP, type BoothSetup, MAX_BOOTH_OPPONENTS, MAX_PASSCODE_CHARACTERS } from '../../shared/booth';
import type { Entry } from '../../shared/fighter';
import { fightingWith } from '../../shared/prompts/fighter-prompt';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { CastFields } from '../match/cast-fields';
import { isModel } from '../models/entries';
import { FighterOptions } from '../models/fighter-options';
import { FighterPicker } from '../models/fighter-picker';
import { navigate } from '../navigation';
import { updateSettings, useSettings } from '../settings/settings-store';
import { Readiness } from '../setup/readiness';
import { Button, IconButton } from '../ui/button';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { TextInput } from '../ui/text-input';

const GAME_OPTIONS = GAME_IDS.map((value) => ({ value, label: GAMES[value].title }));
const ROUND_OPTIONS = [
  { value: 1, label: 'One round' },
  { value: 3, label: 'Best of three' },
] as const;

/** Outlasts the screen, so that a host can leave to add a key and come back. */
const useDraft = create<Omit<BoothSetup, 'passcode'>>(() => ({
  game: DEFAULT_GAME,
  rounds: 3,
  opponents: [{ spec: 'bot:random' }, { spec: 'bot:rushdown' }, { spec: 'bot:master' }],
  tokenCap: BOOTH_TOKEN_CAP.usual,
}));

export function BoothSetupForm({ onOpened }: { onOpened(): void }): JSX.Element {
  const draft = useDraft();
  const budgetUsd = useSettings((settings) => settings.boothBudgetUsd);
  const [passcode, setPasscode] = useState('');
  const open = useAction(() => invoke('booth.open', { ...draft, passcode }).then(onOpened));
  const back = (
    <Button icon={ArrowLeft} onClick={() => navigate({ screen: 'fight' })}>
      Back
    </Button>
  );
  return (
    <div className="booth-setup">
      <Screen title="Booth" note="Full screen and pad only, for an event. Visitors reach nothing else." actions={back}>
        <Readiness game={draft.game} onChange={(changes) => useDraft.setState(changes)} />
        <div className="booth-panels">
          <Opponents
            game={draft.game}
            opponents={draft.opponents}
            onChange={(opponents) => useDraft.setState({ opponents })}
          />
          <Panel title="Rules and limits">
            <Field group label="Game">
              <Segmented
                label="Game"
                value={draft.game}
                options={GAME_OPTIONS}
                onChange={(game) => useDraft.setState({ game })}
              />
            </Field>
            <Field group label="Rounds">
              <Segmented
                label="Rounds"
                value={draft.rounds}
                options={ROUND_OPTIONS}
                onChange={(rounds) => useDraft.setState({ rounds })}
              />
            </Field>
            <div className="booth-caps">
              <Field label="Spending cap, in dollars" hint="For all visitors together.">
                <NumberInput
                  min={0}
                  max={1000}
                  step={0.01}
                  value={budgetUsd}
                  onChange={(boothBudgetUsd) => updateSettings({ boothBudgetUsd })}
                />
              </Field>
              <Field label="Token cap" hint="For models with no known price.">
                <NumberInput
                  min={BOOTH_TOKEN_CAP.min}
                  max={BOOTH_TOKEN_CAP.max}
                  value={draft.tokenCap}
                  onChange={(tokenCap) => useDraft.setState({ tokenCap })}
                />
              </Field>
            </div>
            <form className="stack" action={() => void open.run()}>
              <Field label="Passcode" hint="Choose one now. The lock in the corner asks for it to close the booth.">
                <TextInput required maxLength={MAX_PASSCODE_CHARACTERS} value={passcode} onChange={setPasscode} />
              </Field>
              <ProblemNote problem={open.problem} />
              <Button type="submit" variant="primary" size="large" icon={Maximize} busy={open.busy}>
                Open the booth
              </Button>
            </form>
          </Panel>
        </div>
      </Screen>
    </div>
  );
}

/** Visitors meet a model that gives standing orders, unless it comes from the roster with its own settings. */
function forBooth(entry: Entry): Entry {
  return isModel(entry) && !entry.nickname ? fightingWith(entry, true) : entry;
}

interface OpponentsProps {
  game: GameId;
  opponents: Entry[];
  onChange(entries: Entry[]): void;
}

function Opponents({ game, opponents, onChange }: OpponentsProps): JSX.Element {
  return (
    <Panel title="Opponents" note="Visitors choose among these. Bots and models on this computer play on past the cap.">
      {opponents.map((entry, place) => (
        <div key={place} className="row">
          <div className="grow booth-opponent">
            <FighterPicker
              game={game}
              humans
              label={`Opponent ${place + 1}`}
              value={entry}
              onChange={(picked) => onChange(opponents.with(place, forBooth(picked)))}
            />
            <CastFields
              options={{ game }}
              value={entry}
              label={`opponent ${place + 1}`}
              onChange={(changed) => onChange(opponents.with(place, changed))}
            />
          </div>
          <FighterOptions value={entry} onChange={(changed) => onChange(opponents.with(place, changed))} />
          <IconButton
            icon={X}
            label={`Remove opponent ${place + 1}`}
            disabled={opponents.length === 1}
            onClick={() => onChange(opponents.toSpliced(place, 1))}
          />
        </div>
      ))}
      {opponents.length < MAX_BOOTH_OPPONENTS && (
        <FighterPicker
          humans
          game={game}
          label="Add an opponent"
          value={null}
          onChange={(added) => onChange([...opponents, forBooth(added)])}
        />
      )}
    </Panel>
  );
}
