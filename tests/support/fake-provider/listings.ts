// Each provider's list of models, in its own shape and, where it pages, two to a page.
const PAGE = 2;

const seesPictures = (id) => id.includes('vision');
const isEmbedding = (id) => id.includes('embed');
const arn = (id) => `arn:aws:bedrock:us-east-1::foundation-model/${id}`;

/** As Ollama describes one model. */
export const capabilitiesOf = (id) => (seesPictures(id) ? ['completion', 'vision'] : ['completion']);

function page(models, token) {
  const start = Number(token ?? 0);
  return { ids: models.slice(start, start + PAGE), next: start + PAGE < models.length ? `${start + PAGE}` : undefined };
}

/** On Bedrock, an id that starts with `us.` stands for a model that can be called only through that profile. */
function bedrockListing(path, query, models) {
  const bare = (id) => id.replace(/^us\./, '');
  if (path.endsWith('/foundation-models')) {
    return {
      modelSummaries: models.map((id) => ({
        modelArn: arn(bare(id)),
        modelId: bare(id),
        modelName: bare(id),
        inputModalities: seesPictures(id) ? ['TEXT', 'IMAGE'] : ['TEXT'],
        outputModalities: ['TEXT'],
        responseStreamingSupported: !isEmbedding(id),
        inferenceTypesSupported: [id === bare(id) ? 'ON_DEMAND' : 'INFERENCE_PROFILE'],
        modelLifecycle: { status: id.includes('legacy') ? 'LEGACY' : 'ACTIVE' },
      })),
    };
  }
  const profiles = models.filter((id) => id !== bare(id));
  const { ids, next } = page(profiles, query.get('nextToken'));
  return {
    inferenceProfileSummaries: ids.map((id) => ({
      inferenceProfileId: id,
      inferenceProfileName: id,
      status: 'ACTIVE',
      type: 'SYSTEM_DEFINED',
      models: [{ modelArn: arn(bare(id)).replace('us-east-1', 'us-west-2') }],
    })),
    nextToken: next,
  };
}

export function listing(provider, path, query, models) {
  if (provider === 'bedrock') return bedrockListing(path, query, models);
  if (!path.endsWith('/models')) return null;
  switch (provider) {
    case 'anthropic': {
      const { ids, next } = page(models, models.indexOf(query.get('after_id')) + 1);
      return {
        data: ids.map((id) => ({ type: 'model', id, display_name: id })),
        has_more: !!next,
        last_id: ids.at(-1),
      };
    }
    case 'gemini': {
      const { ids, next } = page(models, query.get('pageToken'));
      const methods = (id) => [isEmbedding(id) ? 'embedContent' : 'generateContent'];
      return {
        models: ids.map((id) => ({ name: `models/${id}`, displayName: id, supportedGenerationMethods: methods(id) })),
        nextPageToken: next,
      };
    }
    case 'fireworks': {
      if (!path.endsWith('/fireworks/v1/accounts/fireworks/models')) return null;
      const { ids, next } = page(models, query.get('pageToken'));
      return {
        models: ids.map((id) => ({
          name: id,
          supportsServerless: true,
          supportsImageInput: seesPictures(id),
          conversationConfig: isEmbedding(id) ? null : { style: 'jinja' },
        })),
        nextPageToken: next ?? '',
      };
    }
    case 'together':
      return models.map((id) => ({
        id,
        type: isEmbedding(id) ? 'embedding' : 'chat',
        pricing: { input: 0.2, output: 0.6 },
      }));
    case 'openrouter':
      return {
        data: models.map((id) => ({
          id,
          pricing: { prompt: '0.0000002', completion: '0.0000006' },
          architecture: {
            input_modalities: seesPictures(id) ? ['text', 'image'] : ['text'],
            output_modalities: [isEmbedding(id) ? 'embeddings' : 'text'],
          },
        })),
      };
    case 'mistral':
      return {
        data: models.map((id) => ({
          id,
          capabilities: { completion_chat: !isEmbedding(id), vision: seesPictures(id) },
        })),
      };
    default:
      return { object: 'list', data: models.map((id) => ({ id, object: 'model' })) };
  }
}
