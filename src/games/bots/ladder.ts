import type { Reflexes } from '../../main/agents/orders/sight';
import type { Orders } from '../../shared/orders';

/** A bot is standing orders, in the standard moves' names, on the body that models have. */
export interface Tactics {
  orders: Orders;
  /** For one that is slower than a model's body. */
  reflexes?: Reflexes;
}

/** Walks in and keeps swinging. It never blocks. */
export const rushdown: Tactics = {
  reflexes: { reactionFrames: 22, hesitationFrames: 12, anticipates: false },
  orders: {
    'they are down': [['Move Closer']],
    close: [['Throw', 'Low Kick', 'Medium Punch', 'High Punch', 'Medium Kick', 'Sweep', 'Megapunch', 'Super Art']],
    mid: [['Move Closer', 'Move Closer', 'Jump Kick', 'Hurricane', 'High Kick']],
    far: [['Move Closer']],
  },
};

/** Keeps its distance behind fireballs, and meets jumps with an uppercut. */
export const zoner: Tactics = {
  reflexes: { reactionFrames: 18, hesitationFrames: 4, anticipates: false },
  orders: {
    'they jump in': [['Megapunch']],
    'they attack': [['Block']],
    close: [['Sweep', 'Medium Punch', 'Medium Kick', 'High Kick', 'Super Art']],
    mid: [['Fireball', 'Megafireball', 'Sweep', 'High Kick', 'Medium Kick']],
    // The feint keeps its fireballs from going stale.
    far: [
      ['Fireball', 'Fireball', 'Megafireball', 'Move Away'],
      ['Low Punch', 'Low Kick', 'Medium Punch'],
    ],
  },
};

/** Blocks, punishes what missed or was blocked, swats jumps, and throws those who only block. */
export const master: Tactics = {
  orders: {
    'they jump in': [['Megapunch']],
    'a fireball comes': [['Jump Kick', 'Hurricane']],
    'they attack': [['Block']],
    'they miss': [['Super Art', 'High Kick', 'Megapunch', 'Sweep']],
    'they block': [['Throw']],
    'they are down': [['Move Closer']],
    'they are dizzy': [['High Punch'], ['Super Art', 'Megapunch']],
    close: [['Medium Kick', 'Medium Punch', 'Throw', 'Low Kick']],
    mid: [['Move Closer', 'Medium Kick', 'Megafireball']],
    far: [['Move Closer', 'Move Closer', 'Fireball']],
  },
};
