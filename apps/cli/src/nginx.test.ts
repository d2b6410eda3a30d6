import { once } from 'node:events';
import { get } from 'node:https';
import { examplesIn, lacks, onPath, readPage } from '@roadbook/testing';
import { certificate, daemonFolder, startDaemon } from '@roadbook/testing/daemons';
import { guest, shuttle } from '@roadbook/testing/rooms';
import { freePort, limitFlags, serve } from '@roadbook/testing/serving';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

const nginx = onPath('nginx');

/** The manual's command and its set-up for nginx, with only the ports changed. */
async function siteOfTheManual(moreFlags) {
  const flags = /Run `roadbook serve (.*?)`, and pass/.exec(readPage('docs/hosting.md'))[1].split(' ');
  const server = await serve([...flags, '--database', ':memory:', ...moreFlags]);
  onTestFinished(() => server.stop());
  const [folder, port, { cert, key }] = [daemonFolder(), await freePort(), certificate()];
  const setUp = examplesIn('docs/hosting.md', 'nginx')[0]
    .text.replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':8080', `:${new URL(server.url).port}`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  folder.write({
    'fullchain.pem': cert,
    'privkey.pem': key,
    'nginx.conf': `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join('')} ${setUp} }`,
  });
  const proxy = await startDaemon([nginx, '-p', folder.options.cwd, '-c', 'nginx.conf', '-e', 'stderr'], folder, port);
  onTestFinished(() => proxy.stop());
  return { origin: `https://localhost:${port}`, ca: cert };
}

test.skipIf(lacks('nginx', nginx) || lacks('OpenSSL', onPath('openssl')))(
  "a room is played over wss:// behind the manual's nginx",
  async () => {
    const { origin, ca } = await siteOfTheManual(
      limitFlags({ compileMs: 120_000, workMsPerMinute: 1e9, messagesPerSecond: 100_000, connectionsPerAddress: 1 }),
    );
    const statuses = {};
    for (const path of ['', 'roadbook/roadbook.js', 'healthz', 'metrics']) {
      const [response] = await once(get(`${origin}/games/${path}`, { ca, agent: false }), 'response');
      statuses[path] = response.resume().statusCode;
    }
    expect(statuses).toEqual({ '': 200, 'roadbook/roadbook.js': 200, healthz: 200, metrics: 403 });

    // Were this address believed in place of the one that nginx adds, the second player would be turned away.
    const headers = { origin, 'x-forwarded-for': '203.0.113.9' };
    class FromThePage extends WebSocket {
      constructor(url) {
        super(url, { ca, headers });
      }
    }
    const options = { WebSocket: FromThePage, create: async () => ({ rules: { text: shuttle } }) };
    const [ann, bob] = [guest(`${origin}/games/play`), guest(`${origin}/games/play`)];
    for (const player of [ann, bob]) await (await player.enter('Friday', options)).client.join('');
    await ann.client.request('start', {});
    await Promise.all([ann.play(), bob.play()]);
    expect(ann.view.result.winners).not.toEqual([]);
    expect(bob.view.result).toEqual(ann.view.result);
  },
);
