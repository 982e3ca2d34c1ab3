import {
  BedrockClient,
  type FoundationModelSummary,
  type InferenceProfileSummary,
  ListFoundationModelsCommand,
  paginateListInferenceProfiles,
} from '@aws-sdk/client-bedrock';
import { groupBy } from '../../../shared/group-by';
import type { ListedModel } from '../../../shared/models';
import { type AwsClientConfig, awsFailure } from '../aws/client-config';
import { canChatByName } from './names';

/** Each model under every id that can be called in the region: its own, and its inference profiles'. */
export async function listBedrock(config: AwsClientConfig, abortSignal: AbortSignal): Promise<ListedModel[]> {
  const client = new BedrockClient(config);
  try {
    const [{ modelSummaries = [] }, profiles] = await Promise.all([
      client.send(new ListFoundationModelsCommand({ byOutputModality: 'TEXT' }), { abortSignal }),
      listProfiles(client, abortSignal),
    ]);
    // A profile names its model in other regions too, so the ARNs agree only in their last part.
    const profilesByModel = groupBy(profiles, ({ models }) => models?.[0]?.modelArn?.split('/').at(-1));
    return modelSummaries.flatMap((model) => callable(model, profilesByModel.get(model.modelId) ?? []));
  } catch (error) {
    throw awsFailure(error);
  }
}

async function listProfiles(client: BedrockClient, abortSignal: AbortSignal): Promise<InferenceProfileSummary[]> {
  const input = { typeEquals: 'SYSTEM_DEFINED', maxResults: 1000 } as const;
  const profiles: InferenceProfileSummary[] = [];
  for await (const page of paginateListInferenceProfiles({ client, stopOnSameToken: true }, input, { abortSignal })) {
    profiles.push(...(page.inferenceProfileSummaries ?? []));
  }
  return profiles;
}

function callable(model: FoundationModelSummary, profiles: InferenceProfileSummary[]): ListedModel[] {
  const { modelId = '', inputModalities = [], inferenceTypesSupported = [] } = model;
  if (!model.responseStreamingSupported || !inputModalities.includes('TEXT') || !canChatByName(modelId)) return [];
  const ownIds = inferenceTypesSupported.includes('ON_DEMAND') ? [modelId] : [];
  return [...ownIds, ...profiles.flatMap(({ inferenceProfileId }) => inferenceProfileId ?? [])].map((id) => ({
    id,
    vision: inputModalities.includes('IMAGE'),
    price: null,
    ...(model.modelLifecycle?.status === 'LEGACY' && { legacy: true }),
  }));
}
