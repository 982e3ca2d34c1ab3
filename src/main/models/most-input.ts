import type { SizedRequest } from '../match/model';

/** For what a chat template puts around the messages. */
const TEMPLATE_TOKENS = 128;
/** Llama's four tiles, the most that a model charges for a picture of the game. */
const PICTURE_TOKENS = 6500;
/** This one model counts a picture 33 times over, to make up for its low price. */
const GPT_4O_MINI_PICTURE_TOKENS = 15_000;

/** Whatever the tokenizer, since no token is shorter than a byte. */
export function mostInputTokens({ system, turn, picture }: SizedRequest, modelId = ''): number {
  const pictureTokens = modelId.includes('gpt-4o-mini') ? GPT_4O_MINI_PICTURE_TOKENS : PICTURE_TOKENS;
  return Buffer.byteLength(system + turn) + TEMPLATE_TOKENS + (picture ? pictureTokens : 0);
}
