import { Film, ImageOff } from 'lucide-react';
import { type JSX, memo, useEffect, useState } from 'react';
import { type Problem, toProblem } from '../../shared/errors';
import type { Scene } from '../../shared/studio';
import { invoke } from '../bridge';
import { GameStill } from '../game/game-still';
import { DecisionDialog } from './decision-dialog';
import { useFocus } from './studio-store';

export function useStoredScene(): { scene?: Scene; problem: Problem | null } {
  const stored = useFocus((focus) => focus.stored);
  const [answer, setAnswer] = useState<{ to?: unknown; scene?: Scene; problem?: Problem }>({});
  useEffect(() => {
    if (!stored) return;
    invoke('studio.storedScene', stored).then(
      (scene) => setAnswer({ to: stored, scene }),
      (error) => setAnswer({ to: stored, problem: toProblem(error) }),
    );
  }, [stored]);
  return answer.to === stored ? { scene: answer.scene, problem: answer.problem ?? null } : { problem: null };
}

function Picture({ scene }: { scene: Scene | undefined }): JSX.Element {
  return (
    <span className="studio-picture" aria-hidden>
      {scene?.frame && <GameStill frame={scene.frame} label={scene.title} />}
      {!scene?.frame && (scene ? <ImageOff size={20} /> : <Film size={20} />)}
    </span>
  );
}

export const ScenePicker = memo(function ScenePicker(props: { presets: Scene[]; stored?: Scene }): JSX.Element {
  const { presets, stored } = props;
  const chosen = useFocus((focus) => focus.scene);
  const [browsing, setBrowsing] = useState(false);
  const returning = stored !== undefined && chosen !== 'stored';
  return (
    <fieldset className="studio-scenes" aria-label="Situation">
      {presets.map((scene, place) => (
        <button
          key={scene.title}
          type="button"
          aria-pressed={chosen === place}
          onClick={() => useFocus.setState({ scene: place })}
        >
          <Picture scene={scene} />
          <span className="truncate">{scene.title}</span>
        </button>
      ))}
      <button
        type="button"
        title={stored && `${stored.title}${returning ? '' : '. Choose another'}`}
        aria-pressed={chosen === 'stored'}
        onClick={() => (returning ? useFocus.setState({ scene: 'stored' }) : setBrowsing(true))}
      >
        <Picture scene={stored} />
        <span className="truncate">From a match…</span>
      </button>
      {browsing && <DecisionDialog onClose={() => setBrowsing(false)} />}
    </fieldset>
  );
});
