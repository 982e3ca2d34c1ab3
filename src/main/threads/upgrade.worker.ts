import { explainingFaults } from '../store/faults';
import { type OnUpgrade, upgradeFolder } from '../store/upgrade';
import { serve } from './thread';

const methods = {
  upgrade: (home: string): void =>
    explainingFaults(home, () => upgradeFolder(home, (step) => void caller.$callEvent('onUpgrade', step))),
};
export type UpgradeApi = typeof methods;

const caller = serve<{ onUpgrade: OnUpgrade }>(methods);
