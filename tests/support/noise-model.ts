import { seededRandom } from '../../src/shared/random';
import { type Tensor, writeGguf } from './gguf';

const WIDTH = 64;
const CHAT_TEMPLATE =
  "{% for m in messages %}{{ '<|im_start|>' + m['role'] + '\n' + m['content'] + '<|im_end|>\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";

/** A real GGUF file of 200 KB with random weights: llama.cpp runs it in no time, and it writes gibberish. */
export async function writeNoiseModel(path: string, { layers = 1, heads = 1 } = {}) {
  const random = seededRandom(1);
  const tokens = ['<|im_start|>', '<|im_end|>', 'Ġa', ...byteTokens()];
  const tensor = (name: string, ...shape: number[]): Tensor => {
    const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => (random() - 0.5) / 10);
    return { name: `${name}.weight`, shape, type: 'f32', data: new Uint8Array(values.buffer) };
  };
  const layer = (at: number) => [
    ...['attn_norm', 'ffn_norm'].map((name) => tensor(`blk.${at}.${name}`, WIDTH)),
    ...['attn_q', 'attn_k', 'attn_v'].map((name) => tensor(`blk.${at}.${name}`, heads * WIDTH, WIDTH)),
    tensor(`blk.${at}.attn_output`, WIDTH, heads * WIDTH),
    ...['ffn_gate', 'ffn_up', 'ffn_down'].map((name) => tensor(`blk.${at}.${name}`, WIDTH, WIDTH)),
  ];
  await writeGguf(path, {
    name: 'Noise',
    layers,
    width: WIDTH,
    feedForward: WIDTH,
    heads,
    keyValueHeads: heads,
    headWidth: WIDTH,
    contextTokens: 4096,
    ropeBase: 10_000,
    normEpsilon: 1e-5,
    tokens,
    merges: ['Ġ a'],
    chatTemplate: CHAT_TEMPLATE,
    tensors: [
      tensor('token_embd', tokens.length, WIDTH),
      tensor('output_norm', WIDTH),
      ...Array.from({ length: layers }, (_, at) => layer(at)).flat(),
    ],
  });
}

/** Byte-level tokenizers spell each unprintable byte with a letter from U+0100 on. */
function byteTokens() {
  let standIn = 0x100;
  return Array.from({ length: 256 }, (_, byte) => {
    const printable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
    return String.fromCodePoint(printable ? byte : standIn++);
  });
}
