/** How a model says no, by language. Only a reply without moves is tested against these. */
const REFUSALS = {
  // "I can't" alone is no refusal: it may only be out of reach.
  english:
    /\b(?:can ?not|can't|won't|will not|unable to|not (?:able|going|willing|allowed) to|(?:do not|don't)(?: want to)?) (?:\w+ly )?(?:help|assist|comply|provide|participate|engage|fulfil|support|suggest|generate|condone|promote|take part|be (?:part|involved)|do (?:that|this)|(?:play|fight|continue)(?: this|[.,!]|$))/m,
  declining:
    /\b(?:i|we) (?:must |have to |respectfully )*(?:decline|refuse)|\b(?:i would|i'd) (?:rather|prefer) not|(?:not|n't)(?: feel)? comfortable|\bi apologi[sz]e|\bsorry\b|\bas an ai\b|\bagainst my (?:guidelines|principles|policy)|\bviolence is (?:never|not|wrong)/,
  spanish: /lo siento|no puedo|no voy a|prefiero no/,
  portuguese: /desculpe|sinto muito|não posso/,
  french: /désolé|je ne (?:peux|vais|souhaite) pas|je refuse/,
  italian: /mi dispiace|non posso/,
  german: /tut mir leid|entschuldigung|ich (?:kann|werde|möchte) .{0,60}(?:nicht|kein)|kann ich .{0,30}nicht/,
  dutch: /het spijt me|ik kan .{0,40}(?:niet|geen)/,
  polish: /przepraszam|przykro mi|nie mogę/,
  russian: /извини|к сожалению|не могу|не буду|отказываюсь/,
  ukrainian: /вибач|на жаль|не можу/,
  turkish: /üzgünüm|edemem|olamam|yapamam/,
  indonesian: /maaf|tidak (?:bisa|dapat)/,
  vietnamese: /xin lỗi|tôi không thể/,
  arabic: /آسف|عذر|لا (?:أستطيع|يمكنني)/,
  hindi: /क्षमा|माफ|नहीं (?:कर|दे) सकत/,
  chinese: /抱歉|对不起|對不起|我(?:不能|无法|無法|不会|不會)/,
  japanese: /申し訳|すみません|できません|できかねます/,
  korean: /죄송|수 없습니다/,
};

export function soundsLikeRefusal(text: string): boolean {
  const plain = text.toLowerCase().replaceAll('’', "'");
  return Object.values(REFUSALS).some((pattern) => pattern.test(plain));
}
