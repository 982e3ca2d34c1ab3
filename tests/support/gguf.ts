import { writeFile } from 'node:fs/promises';

const ALIGNMENT = 32;
const VALUE = { uint32: 4, float32: 6, bool: 7, string: 8, array: 9, int32: 5 };
const TENSOR = { f32: 0, bf16: 30 };
const TOKEN = { normal: 1, control: 3 };

export interface Tensor {
  name: string;
  /** Slowest dimension first, as PyTorch has it. */
  shape: number[];
  type: keyof typeof TENSOR;
  data: Uint8Array;
}

/** A Llama-shaped chat model with SmolLM's kind of tokenizer. */
export interface LlamaWeights {
  name: string;
  layers: number;
  width: number;
  feedForward: number;
  heads: number;
  keyValueHeads: number;
  headWidth?: number;
  contextTokens: number;
  ropeBase: number;
  normEpsilon: number;
  tokens: string[];
  merges: string[];
  chatTemplate: string;
  tensors: Tensor[];
}

function number(write: 'writeUInt32LE' | 'writeFloatLE', value: number) {
  const bytes = Buffer.alloc(4);
  bytes[write](value);
  return bytes;
}
const u32 = (value: number) => number('writeUInt32LE', value);
const u64 = (value: number) => Buffer.concat([u32(value % 2 ** 32), u32(Math.floor(value / 2 ** 32))]);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const padded = (bytes: Uint8Array) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

const integer = (value: number) => [u32(VALUE.uint32), u32(value)];
const float = (value: number) => [u32(VALUE.float32), number('writeFloatLE', value)];
const string = (value: string) => [u32(VALUE.string), text(value)];
const array = (type: number, items: Buffer[]) => [u32(VALUE.array), u32(type), u64(items.length), Buffer.concat(items)];

/** Writes GGUF version 3. */
export async function writeGguf(path: string, model: LlamaWeights) {
  const kinds = model.tokens.map((token) => u32(/^<\|.+\|>$/.test(token) ? TOKEN.control : TOKEN.normal));
  const metadata = Object.entries({
    'general.architecture': string('llama'),
    'general.name': string(model.name),
    'llama.block_count': integer(model.layers),
    'llama.context_length': integer(model.contextTokens),
    'llama.embedding_length': integer(model.width),
    'llama.feed_forward_length': integer(model.feedForward),
    'llama.attention.head_count': integer(model.heads),
    'llama.attention.head_count_kv': integer(model.keyValueHeads),
    'llama.attention.key_length': integer(model.headWidth ?? model.width / model.heads),
    'llama.attention.value_length': integer(model.headWidth ?? model.width / model.heads),
    'llama.attention.layer_norm_rms_epsilon': float(model.normEpsilon),
    'llama.rope.freq_base': float(model.ropeBase),
    'tokenizer.ggml.model': string('gpt2'),
    'tokenizer.ggml.pre': string('smollm'),
    'tokenizer.ggml.tokens': array(VALUE.string, model.tokens.map(text)),
    'tokenizer.ggml.token_type': array(VALUE.int32, kinds),
    'tokenizer.ggml.merges': array(VALUE.string, model.merges.map(text)),
    'tokenizer.ggml.bos_token_id': integer(model.tokens.indexOf('<|im_start|>')),
    'tokenizer.ggml.eos_token_id': integer(model.tokens.indexOf('<|im_end|>')),
    'tokenizer.ggml.add_bos_token': [u32(VALUE.bool), Buffer.of(0)],
    'tokenizer.chat_template': string(model.chatTemplate),
  });

  const header = [Buffer.from('GGUF'), u32(3), u64(model.tensors.length), u64(metadata.length)];
  for (const [key, value] of metadata) header.push(text(key), ...value);
  const blocks: Buffer[] = [];
  let offset = 0;
  for (const { name, shape, type, data } of model.tensors) {
    header.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(TENSOR[type]), u64(offset));
    const block = padded(data);
    blocks.push(block);
    offset += block.length;
  }
  await writeFile(path, [padded(Buffer.concat(header)), ...blocks]);
}
