import { groupBy } from '../group-by';

/** Says where a model is served, and not which model it is: the provider, a Bedrock profile, a folder, a URL. */
const SERVING =
  /^bedrock:([a-z-]+\.){1,2}|^local:\S*[/\\]|^(?!bot:|program:)[a-z]+:|@https?:\S*?(?=:vision|\s|$)|(-\d{8})?-v\d+:\d+/g;

/** Leaves out where a model is served, unless only that tells it from another of the field. */
export function shortNames(field: Iterable<string>, fit = (name: string): string => name): (name: string) => string {
  const bare = (name: string): string => fit(name.replace(SERVING, '') || name);
  const alike = groupBy([...new Set(field)], bare);
  return (name) => (alike.get(bare(name))?.length === 1 ? bare(name) : fit(name));
}
