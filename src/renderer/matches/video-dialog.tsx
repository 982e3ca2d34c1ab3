import { type JSX, useEffect, useState } from 'react';
import { ART } from '../../games/art';
import { formatPercent } from '../../shared/format';
import type { Replay } from '../../shared/replay';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ProblemNote } from '../ui/problem-note';
import { Progress } from '../ui/progress';
import { Segmented } from '../ui/segmented';
import { toast } from '../ui/toast';

const SIZES = [
  { value: 768, label: 'Small, 768 × 448' },
  { value: 1152, label: 'Medium, 1152 × 672' },
  { value: 1920, label: 'Large, 1920 × 1120' },
];

/** Closing it gives up the video. */
export function VideoDialog({ replay, onClose }: { replay: Replay; onClose(): void }): JSX.Element {
  const [width, setWidth] = useState(768);
  const [done, setDone] = useState(0);
  const [work, setWork] = useState<AbortController>();
  useEffect(() => () => work?.abort(), [work]);
  const sound = ART[replay.match.game]?.soundsBetween
    ? ', and with sound'
    : ', but no sound, which is not recorded for this game';
  const save = useAction(async () => {
    const started = new AbortController();
    setWork(started);
    setDone(0);
    const { saveVideo } = await import('./save-video');
    const path = await saveVideo(replay, { width, signal: started.signal, onProgress: setDone });
    if (path === null) return;
    toast(`Wrote the video to ${path}`);
    onClose();
  });
  return (
    <Dialog
      title="Save video"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" busy={save.busy} onClick={save.run}>
            {save.busy ? formatPercent(done) : 'Save as…'}
          </Button>
        </>
      }
    >
      <Segmented
        label="Size"
        value={width}
        options={SIZES}
        onChange={(chosen) => setWidth(chosen)}
        disabled={save.busy}
      />
      {save.busy ? (
        <Progress label="Video" value={done} />
      ) : (
        <p className="dim">{`The whole match, with names and captions${sound}.`}</p>
      )}
      <ProblemNote problem={save.problem} />
    </Dialog>
  );
}
