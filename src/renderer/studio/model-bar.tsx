import { Bot, BrainCircuit, Dumbbell } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import { BOTS, type Entry } from '../../shared/fighter';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import { withPrompt } from '../../shared/prompts/fighter-prompt';
import { randomSeed } from '../../shared/random';
import { startFight } from '../fight/fight-store';
import { partsOf } from '../models/entries';
import { FighterOptions } from '../models/fighter-options';
import { FighterPicker } from '../models/fighter-picker';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Menu } from './menu';
import { useChoices, type Workbench, withoutPrompt } from './studio-store';

function chooseModel(entry: Entry): void {
  useChoices.setState({ model: withoutPrompt(entry) });
}

export function ModelBar({ bench }: { bench: Workbench }): JSX.Element {
  const model = useChoices((choices) => choices.model);
  const partners = BOTS.map((bot) => ({
    label: `bot:${bot}`,
    icon: Bot,
    detail: partsOf(`bot:${bot}`).place,
    run() {
      if (!model) return;
      const entries = [withPrompt(model, bench.working), { spec: `bot:${bot}` }] as const;
      return startFight({ ...DEFAULT_MATCH_OPTIONS, rounds: 'endless', seed: randomSeed(), entries }, { dock: true });
    },
  }));
  const obstacle = !model ? 'Choose a model first' : bench.check.prompt ? null : 'Mend the prompt first';
  return (
    <div className="row">
      <div className="studio-model">
        <FighterPicker label="Model" bots={false} value={model} onChange={chooseModel} />
      </div>
      {model && <FighterOptions value={model} prompt={false} onChange={chooseModel} />}
      <Menu items={partners}>
        <Button
          icon={Dumbbell}
          disabled={obstacle !== null}
          title={obstacle ?? 'Edit the prompt while it fights a bot'}
        >
          Spar
        </Button>
      </Menu>
    </div>
  );
}

export function NoModel({ children }: { children: ReactNode }): JSX.Element {
  const picker = (
    <div className="studio-model">
      <FighterPicker label="Choose a model" bots={false} value={null} onChange={chooseModel} />
    </div>
  );
  return (
    <EmptyState icon={BrainCircuit} title="Which model?" action={picker}>
      {children}
    </EmptyState>
  );
}
