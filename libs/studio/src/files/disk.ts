import type { Store, StoredFile } from './store';

const lookEvery = 50;

/** The files of `roadbook dev`. Throws if that is not running here with this token. */
export async function diskStore(token: string): Promise<Store> {
  async function ask(path: string, body?: object): Promise<Response> {
    const request = { method: body ? 'PUT' : 'GET', headers: { authorization: `Bearer ${token}` } };
    const response = await fetch(`dev/${path}`, { ...request, body: JSON.stringify(body), cache: 'no-store' });
    if (!response.ok && response.status !== 409) throw new Error(await response.text());
    return response;
  }
  const { main, set } = (await (await ask('game')).json()) as Pick<Store, 'main' | 'set'>;
  let known = '';
  return {
    place: 'disk',
    // A file has the same token at every start. Only its beginning is stored, since it is a secret.
    id: `dev-${token.slice(0, 8)}`,
    main,
    set,
    async load() {
      const response = await ask(`files?known=${known}`);
      if (response.status === 204) return undefined;
      const { stamp, files } = (await response.json()) as { stamp: string; files: StoredFile[] };
      known = stamp;
      return files;
    },
    save: async (name, text, was) => (await ask('files', { name, text, was })).ok,
    watch: (look) => void setInterval(look, lookEvery),
  };
}
