import { open } from 'node:fs/promises';
import { type Tensor, writeGguf } from '../support/gguf';

const GGUF_NAMES = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};

/** SmolLM2's safetensors as GGUF. llama.cpp's own converter would need PyTorch. */
export async function convertSmolLm({ name, weights, config, tokenizer, tokenizerConfig, target }) {
  // Read in pieces, since the larger models pass what one read can hold.
  const file = await open(weights);
  const read = async (start: number, end: number) =>
    (await file.read(Buffer.alloc(end - start), { position: start })).buffer;
  const dataStart = 8 + Number((await read(0, 8)).readBigUInt64LE());
  const { __metadata__, ...index } = JSON.parse((await read(8, dataStart)).toString());
  const rotaryHeads = { q_proj: config.num_attention_heads, k_proj: config.num_key_value_heads };

  const reading = Object.keys(index).map(async (key): Promise<Tensor> => {
    const { dtype, shape, data_offsets } = index[key];
    const [, layer, part] = /(?:layers\.(\d+)\..*?)?(\w+)\.weight$/.exec(key)!;
    if (dtype !== 'BF16' || !GGUF_NAMES[part]) throw new Error(`Cannot convert ${key} (${dtype}).`);
    const name = `${layer ? `blk.${layer}.` : ''}${GGUF_NAMES[part]}.weight`;
    const data = await read(dataStart + data_offsets[0], dataStart + data_offsets[1]);
    if (shape.length === 1) return { name, shape, type: 'f32', data: widen(data) };
    return {
      name,
      shape,
      type: 'bf16',
      data: rotaryHeads[part] ? interleave(data, shape[0], rotaryHeads[part]) : data,
    };
  });
  const tensors = await Promise.all(reading).finally(() => file.close());

  const { vocab, merges } = tokenizer.model;
  await writeGguf(target, {
    name,
    layers: config.num_hidden_layers,
    width: config.hidden_size,
    feedForward: config.intermediate_size,
    heads: config.num_attention_heads,
    keyValueHeads: config.num_key_value_heads,
    contextTokens: config.max_position_embeddings,
    ropeBase: config.rope_theta,
    normEpsilon: config.rms_norm_eps,
    tokens: Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]),
    merges,
    chatTemplate: tokenizerConfig.chat_template,
    tensors,
  });
}

/** A bfloat16 is the top half of a float32. */
function widen(data: Buffer) {
  const words = Uint32Array.from({ length: data.length / 2 }, (_, i) => data.readUInt16LE(i * 2) << 16);
  return new Uint8Array(words.buffer);
}

/** Transformers rotates each head's first half with its second; llama.cpp rotates neighbouring rows. */
function interleave(data: Buffer, rows: number, heads: number) {
  const rowBytes = data.length / rows;
  const headRows = rows / heads;
  const reordered = Array.from({ length: rows }, (_, row) => {
    const inHead = row % headRows;
    const from = row - inHead + (inHead % 2) * (headRows / 2) + Math.floor(inHead / 2);
    return data.subarray(from * rowBytes, (from + 1) * rowBytes);
  });
  return Buffer.concat(reordered);
}
