import { ArrowLeftRight, Dices, Swords } from 'lucide-react';
import type { JSX } from 'react';
import { type CastOptions, castFrom, castIn } from '../../shared/cast';
import { type Entry, isPerson } from '../../shared/fighter';
import { providerOf } from '../../shared/fighter-spec';
import { bySide, CORNER_NAMES, type Side, withSide } from '../../shared/game';
import { randomSeed } from '../../shared/random';
import { GameIdle } from '../game/game-idle';
import { useAction } from '../hooks';
import { LocalModelOffer } from '../local/local-model-offer';
import { CastFields } from '../match/cast-fields';
import { MatchOptionFields } from '../match/match-option-fields';
import { FighterOptions } from '../models/fighter-options';
import { FighterPicker } from '../models/fighter-picker';
import { OrdersSuggestion } from '../models/orders-suggestion';
import { randomPair } from '../models/random-pair';
import { PlayerRecord } from '../play/player-record';
import { SpeedControl } from '../play/speed-control';
import { Readiness } from '../setup/readiness';
import { Button, IconButton } from '../ui/button';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { startFight } from './fight-store';
import { useLobby } from './lobby-store';

function startChosenFight(): Promise<void> {
  const { speed, ...setup } = useLobby.getState();
  const entries = bySide((side) => castIn(setup, setup.entries[side]));
  return startFight({ ...setup, entries, seed: randomSeed() }, { speed: setup.entries.some(isPerson) ? speed : 1 });
}

/** A person, or else another in-app model, keeps their corner. With neither, it meets a fair first opponent. */
function fieldLocalModel(spec: string): void {
  const { entries } = useLobby.getState();
  const isRival = (entry: Entry): boolean => providerOf(entry.spec) === 'local' && entry.spec !== spec;
  const kept = entries.find(isPerson) ?? entries.find(isRival);
  useLobby.setState({
    entries: kept ? bySide((side) => (entries[side] === kept ? kept : { spec })) : [{ spec }, { spec: 'bot:random' }],
  });
}

export function Lobby(): JSX.Element {
  const choices = useLobby();
  const { entries, speed, game } = choices;
  const start = useAction(startChosenFight);
  const draw = useAction(async () => {
    const pair = await randomPair();
    useLobby.setState({ entries: bySide((side) => ({ ...pair[side], ...castFrom(entries[side]) })) });
  });
  const withPerson = entries.some(isPerson);
  return (
    <Screen
      title="Fight"
      note="Put a model, a bot or yourself in each corner."
      className="lobby"
      actions={
        <Button icon={Dices} busy={draw.busy} onClick={() => draw.run()}>
          Random pair
        </Button>
      }
    >
      <div className="lobby-corners">
        <Corner side={0} entry={entries[0]} options={choices} />
        <div className="lobby-versus">
          <span aria-hidden>VS</span>
          <IconButton
            icon={ArrowLeftRight}
            label="Swap corners"
            size="small"
            onClick={() => useLobby.setState({ entries: [entries[1], entries[0]] })}
          />
        </div>
        <Corner side={1} entry={entries[1]} options={choices} />
      </div>
      <ProblemNote problem={start.problem ?? draw.problem} />
      <Readiness game={game} onChange={(changes) => useLobby.setState(changes)} />
      <div className="lobby-main">
        <div className="lobby-picture">
          <GameIdle options={choices} entries={entries} />
        </div>
        <Panel className="lobby-rules">
          <MatchOptionFields value={choices} onChange={(changes) => useLobby.setState(changes)} />
          {withPerson && (
            <>
              <SpeedControl
                value={speed}
                onChange={(chosen) => useLobby.setState({ speed: chosen })}
                opponent={entries.find((entry) => !isPerson(entry)) ?? entries[1]}
              />
              <PlayerRecord entries={entries} />
            </>
          )}
          <Button variant="primary" size="large" icon={Swords} busy={start.busy} onClick={() => start.run()}>
            Start fight
          </Button>
        </Panel>
      </div>
      <LocalModelOffer
        onReady={(spec) => {
          fieldLocalModel(spec);
          void start.run();
        }}
      />
    </Screen>
  );
}

function Corner({ side, entry, options }: { side: Side; entry: Entry; options: CastOptions }): JSX.Element {
  const label = `${CORNER_NAMES[side]} corner`;
  const live = useLobby(({ clock }) => clock === 'live');
  const onChange = (chosen: Entry): void => {
    useLobby.setState(({ entries }) => ({ entries: withSide(entries, side, chosen) }));
  };
  return (
    <div className={`lobby-corner side-${side}`}>
      <h2>{label}</h2>
      <div className="row">
        <div className="grow">
          <FighterPicker value={entry} onChange={onChange} label={label} side={side} game={options.game} humans />
        </div>
        <FighterOptions value={entry} onChange={onChange} />
      </div>
      <CastFields options={options} value={entry} label={`the ${label.toLowerCase()}`} onChange={onChange} />
      {live && <OrdersSuggestion value={entry} onChange={onChange} />}
    </div>
  );
}
