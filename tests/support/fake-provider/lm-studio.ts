// LM Studio's memory: a model that a request loads evicts the last one loaded that way, in mid-reply if need be.
export function createLmStudio() {
  let onDemand: { model: string; responses: { destroy(): void }[] } | null = null;
  const studio = {
    /** False is a release before 0.4, which answers 200 to a route that it lacks. */
    loadsByName: true,
    room: Number.POSITIVE_INFINITY,
    loaded: [] as string[],
    evictions: 0,
    serve(model, response) {
      if (studio.loaded.includes(model)) return;
      if (onDemand && onDemand.model !== model) {
        studio.evictions++;
        for (const cut of onDemand.responses) cut.destroy();
        onDemand = null;
      }
      onDemand ??= { model, responses: [] };
      onDemand.responses.push(response);
    },
    /** The status and body for a route under /api/v1/models. */
    answer(path, body): [number, object] {
      if (!studio.loadsByName) return [200, { error: `Unexpected endpoint or method. (${path})` }];
      if (path.endsWith('/unload')) {
        studio.loaded = studio.loaded.filter((model) => model !== body.instance_id);
        return [200, body];
      }
      if (!path.endsWith('/load')) {
        const keys = [...studio.loaded, ...(onDemand ? [onDemand.model] : [])];
        return [200, { models: keys.map((key) => ({ type: 'llm', key, loaded_instances: [{ id: key }] })) }];
      }
      if (studio.loaded.length >= studio.room) return [500, { error: { message: 'Insufficient system resources.' } }];
      studio.loaded.push(body.model);
      return [200, { type: 'llm', instance_id: body.model, status: 'loaded' }];
    },
  };
  return studio;
}
