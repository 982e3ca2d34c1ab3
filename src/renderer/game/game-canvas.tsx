import { type JSX, useEffect, useEffectEvent, useState } from 'react';
import { type GameFrame, type Pair, SCREEN } from '../../shared/game';
import type { Speeches } from '../../shared/speech';
import type { FrameSource } from './frame-source';
import { GameView } from './game-view';
import { useSpeaker } from './sound/use-speaker';
import './game.css';

interface GameCanvasProps {
  source: FrameSource;
  names?: Pair<string> | undefined;
  sound?: boolean | undefined;
  /** Of the game, which its sound must match. */
  speed?: number | undefined;
  /** Leaves out the gauges and the announcer. */
  bare?: boolean;
  /** What the fighters are saying. It is asked at each painting. */
  speeches?: (() => Speeches) | undefined;
  /** What a screen reader says of the picture. */
  label: string;
}

/** Shows a source's frames across the width of its parent. */
export function GameCanvas({ source, names, sound, speed, bare, speeches, label }: GameCanvasProps): JSX.Element {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [view, setView] = useState<GameView | null>(null);
  const speaker = useSpeaker(sound);
  const hear = useEffectEvent((frame: GameFrame) => speaker.current?.hear(frame, speed));
  const [firstName, secondName] = names ?? ['', ''];

  useEffect(() => {
    if (!canvas) return;
    const opened = new GameView(canvas);
    setView(opened);
    return () => opened.close();
  }, [canvas]);
  useEffect(
    () => view?.caption({ names: [firstName, secondName], bare, speeches }),
    [view, firstName, secondName, bare, speeches],
  );
  useEffect(() => {
    if (!view) return;
    return source.subscribe((frame) => {
      view.show(frame);
      hear(frame);
    });
  }, [view, source]);

  return <canvas ref={setCanvas} className="game-canvas" role="img" aria-label={label} {...SCREEN} />;
}
