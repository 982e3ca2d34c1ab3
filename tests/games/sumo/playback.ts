import type { GamePlayback } from '../module';
import { healthAfter, leader } from './rules';

export default {
  open: (record, { inputs }) => ({
    frameAt: async (frame) => ({ game: 'sumo', state: healthAfter(inputs, frame) }),
    verify() {
      const health = healthAfter(inputs, record.frames);
      return { status: leader(health) === record.winner ? 'verified' : 'mismatch', detail: health.join(' to ') };
    },
  }),
} satisfies GamePlayback;
