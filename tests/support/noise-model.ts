import { seededRandom } from '../../src/shared/random';
import { type Tensor, writeGguf } from './gguf';

const WIDTH = 64;
const CHAT_TEMPLATE =
  "{% for m in messages %}{{ '<|im_start|>' + m['role'] + '\n' + m['content'] + '<|im_end|>\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";

/** A real GGUF file of 200 KB with random weights: llama.cpp runs it in no time, and it writes gibberish. */
export async function writeNoiseModel(path: string) {
  const random = seededRandom(1);
  const tokens = ['<|im_start|>', '<|im_end|>', 'Ġa', ...byteTokens()];
  const tensor = (name: string, ...shape: number[]): Tensor => {
    const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => (random() - 0.5) / 10);
    return { name: `${name}.weight`, shape, type: 'f32', data: new Uint8Array(values.buffer) };
  };
  const squares = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  await writeGguf(path, {
    name: 'Noise',
    layers: 1,
    width: WIDTH,
    feedForward: WIDTH,
    heads: 1,
    keyValueHeads: 1,
    contextTokens: 4096,
    ropeBase: 10_000,
    normEpsilon: 1e-5,
    tokens,
    merges: ['Ġ a'],
    chatTemplate: CHAT_TEMPLATE,
    tensors: [
      tensor('token_embd', tokens.length, WIDTH),
      ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, WIDTH)),
      ...squares.map((name) => tensor(`blk.0.${name}`, WIDTH, WIDTH)),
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
