import { createStore, type StoreApi } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import { FRAME_MS, type GameFrame } from '../../shared/game';
import type { FrameSource } from '../game/frame-source';

/** A window that was hidden goes on from where it was. */
const LONGEST_TICK_MS = 100;

interface Position {
  frame: number;
  playing: boolean;
  speed: number;
  /** Why the picture has stopped following. */
  problem: Problem | null;
}

/** Where a replay stands, and the source of its pictures. */
export class Playhead implements FrameSource {
  readonly position: StoreApi<Position>;
  /** With its fraction, so that slow play still advances. */
  private exactFrame = 0;

  constructor(
    readonly lastFrame: number,
    private readonly pictureAt: (frame: number) => Promise<GameFrame | null>,
    playing: boolean,
  ) {
    this.position = createStore<Position>(() => ({ frame: 0, playing, speed: 1, problem: null }));
  }

  seek(frame: number): void {
    this.exactFrame = Math.max(0, Math.min(this.lastFrame, frame));
    this.position.setState({ frame: Math.round(this.exactFrame) });
  }

  /** Pauses there. */
  stopAt(frame: number): void {
    this.position.setState({ playing: false });
    this.seek(frame);
  }

  step(frames: number): void {
    this.stopAt(this.position.getState().frame + frames);
  }

  toggle(): void {
    const { frame, playing } = this.position.getState();
    if (!playing && frame === this.lastFrame) this.seek(0);
    this.position.setState({ playing: !playing });
  }

  /** Moves with the display's clock. The result stops it. */
  run(): () => void {
    let before: number | undefined;
    const tick = (now: number): void => {
      const { playing, speed } = this.position.getState();
      const next = this.exactFrame + (Math.min(LONGEST_TICK_MS, now - (before ?? now)) * speed) / FRAME_MS;
      if (playing) next < this.lastFrame ? this.seek(next) : this.stopAt(next);
      before = now;
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }

  /** One picture is asked for at a time, so a drag along the timeline builds no queue. */
  subscribe: FrameSource['subscribe'] = (listener) => {
    let asked = -1;
    let busy = false;
    let open = true;
    const catchUp = async (): Promise<void> => {
      if (busy) return;
      busy = true;
      while (open && asked !== this.position.getState().frame) {
        asked = this.position.getState().frame;
        try {
          const picture = await this.pictureAt(asked);
          if (open && picture) listener(picture);
        } catch (error) {
          this.position.setState({ playing: false, problem: toProblem(error) });
        }
      }
      busy = false;
    };
    const unsubscribe = this.position.subscribe(catchUp);
    void catchUp();
    return () => {
      open = false;
      unsubscribe();
    };
  };
}
