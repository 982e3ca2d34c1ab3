/** Several listings give ids alone, with the models for speech, pictures and search among them. */
const NOT_FOR_CHAT =
  /embed|rerank|moderation|whisper|transcribe|(\b|_)tts\b|realtime|dall-e|\bsora\b|(gpt|gemini)-.*(image|audio)|guard\b|^(babbage|davinci)-|turbo-instruct|deep-research|search-(preview|api)|computer-use/i;
const SEES =
  /claude-(?!2|v2|instant)|gemini-|gpt-(4o|4\.1|4-turbo|[5-9])|^o[134](-pro|-\d|$)|^o4-mini|vision|llava|pixtral|[\d-]vl\b/i;

export function canChatByName(id: string): boolean {
  return !NOT_FOR_CHAT.test(id);
}

/** A name can show that a model sees, but never that it does not. */
export function seesByName(id: string): true | null {
  return SEES.test(id) || null;
}
