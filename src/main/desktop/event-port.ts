import { MessageChannelMain, type MessagePortMain, type WebContents } from 'electron';
import type { Events } from '../../shared/ipc/contract';
import { FRAMES_PER_RECEIPT } from '../../shared/ipc/receipts';

const MOST_UNREAD_FRAMES = 4 * FRAMES_PER_RECEIPT;

/** Carries events to the page. Each load of the page asks for a new port. */
export class EventPort {
  private port: MessagePortMain | null = null;
  private unreadFrames = 0;

  constructor(page: WebContents) {
    page.ipc.on('connect', () => {
      const { port1, port2 } = new MessageChannelMain();
      this.port?.close();
      this.port = port1;
      this.unreadFrames = 0;
      port1.on('message', () => {
        this.unreadFrames -= FRAMES_PER_RECEIPT;
      });
      port1.start();
      page.postMessage('port', null, [port2]);
    });
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (name === 'watch.frame') {
      if (this.unreadFrames >= MOST_UNREAD_FRAMES) return;
      this.unreadFrames++;
    }
    this.port?.postMessage([name, payload]);
  }
}
