import './stage.css';
import { Presentation, X } from 'lucide-react';
import { Activity, type JSX, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import { STAGE_KEY } from '../../shared/controls';
import { Button } from '../ui/button';

const POINTER_REST_MS = 1500;

const useStaged = create<boolean>(() => false);
const setStaged = (staged: boolean): void => useStaged.setState(staged, true);

export function StageButton(): JSX.Element {
  return (
    <Button
      variant="quiet"
      icon={Presentation}
      title="A clean picture for a projector or a stream"
      aria-keyshortcuts={STAGE_KEY}
      onClick={() => setStaged(true)}
    >
      Stage <kbd className="dim">{STAGE_KEY}</kbd>
    </Button>
  );
}

/** Hears a key that no player and no dialog has taken. */
export function useKey(code: string, onPress: () => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { repeat, ctrlKey, metaKey, altKey, target } = event;
      if (event.code !== code || repeat || ctrlKey || metaKey || altKey) return;
      if (target instanceof Element && target.closest('[role=dialog], [role=alertdialog]')) return;
      event.preventDefault();
      press();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [code]);
}

/** The way out shows only while the pointer moves, so that the audience sees no control. */
function Stage({ children }: { children: ReactNode }): JSX.Element {
  const [movedAt, setMovedAt] = useState<number | null>(null);
  useEffect(() => {
    const timer = movedAt === null ? undefined : setTimeout(() => setMovedAt(null), POINTER_REST_MS);
    return () => clearTimeout(timer);
  }, [movedAt]);
  useKey('Escape', () => setStaged(false));
  return (
    <section
      className="stage"
      aria-label="Stage"
      data-pointing={movedAt !== null}
      onPointerMove={({ timeStamp, movementX, movementY }) => (movementX || movementY) && setMovedAt(timeStamp)}
    >
      <div className="stage-frame">{children}</div>
      {movedAt !== null && (
        <Button className="stage-leave" icon={X} onClick={() => setStaged(false)}>
          Leave the stage <kbd className="dim">{STAGE_KEY}</kbd>
        </Button>
      )}
    </section>
  );
}

/** A screen that one key swaps for its picture for an audience. The screen keeps its state meanwhile, and does no work. */
export function Stageable({ stage, children }: { stage: ReactNode; children: ReactNode }): JSX.Element {
  const staged = useStaged();
  useKey(STAGE_KEY, () => setStaged(!staged));
  useEffect(() => () => setStaged(false), []);
  return (
    <>
      <Activity mode={staged ? 'hidden' : 'visible'}>{children}</Activity>
      {staged && <Stage>{stage}</Stage>}
    </>
  );
}
