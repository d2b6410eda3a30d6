import { shippedRuleset } from '@roadbook/shipped';
import { shippedNamesOf } from '@roadbook/shipped/names';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { pageWith, staticSite, visit } from '@roadbook/testing/pages';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ferries = `variant "Ferries" of "auf-achse-tolls"
  look { theme: ships; currency: crowns }`;

/** All that is written or read aloud at a table. */
function said(game) {
  const nodes = [...game.shadowRoot.querySelectorAll('*:not(style)')];
  const texts = nodes.flatMap((node) => [
    ...[...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
    ...['aria-label', 'title'].map((name) => node.getAttribute(name) ?? ''),
  ]);
  return texts.join('\n');
}

describe.skipIf(noChromium)("a game's look at the table", { timeout: 300_000 }, () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  /** What the table says in the course of a few decisions. */
  async function play(attributes, rules = '') {
    const html = `<roadbook-game ${attributes} seats="human, random" seed="7" pace="instant">${rules}</roadbook-game>`;
    const site = await staticSite({ 'index.html': pageWith(html) });
    const { page, errors } = await visit(browser, site.url, { reducedMotion: 'reduce' });
    const table = new TableDriver(page, () => false);
    const texts = [];
    for (let decision = 0; decision < 10; decision++) {
      const { actions } = await table.view();
      texts.push(await table.game.evaluate(said));
      await table.game.evaluate(({ frame }, action) => frame.act(action), actions[0]);
    }
    expect(errors).toEqual([]);
    return [...new Set(texts.join('\n').split('\n'))];
  }

  it.each([
    ['night-freight', 'Lissabon'],
    ['halfway-overdrive', 'Schub'],
  ])('%s in German shows none of its English names', async (game, word) => {
    const lines = await play(`rules="${game}" lang="de"`);
    const names = await shippedNamesOf(await shippedRuleset(game), 'de');
    const english = new RegExp(`\\b(${names.map(([text]) => text.replace(/\.$/, '')).join('|')})\\b`);
    expect(lines).toContain(word);
    expect(lines.filter((line) => english.test(line))).toEqual([]);
  });

  it('a game of ships and crowns has no truck and no euro, and shows its fares on the map', async () => {
    const lines = await play('', `<script type="text/roadbook">${ferries}</script>`);
    expect(lines).toContain('North Sea Ferry · −300\u00a0crowns');
    expect(lines).toContain('Buy barge');
    expect(lines.filter((line) => /€|truck|trailer|road works/i.test(line))).toEqual([]);
  });
});
