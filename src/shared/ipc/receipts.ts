/** The window answers once for this many frames, so that none pile up behind a window that hangs. */
export const FRAMES_PER_RECEIPT = 30;
