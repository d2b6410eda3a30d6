import { openRecord } from '@roadbook/runtime/record';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { startNode } from '@roadbook/testing/rooms';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ring = (rounds, rules) => `game "Ring" plays haulage
  settings {
    players: 1..4; dice: 2; die_sides: 3; road_works: no; start_on: cities; auctions: no
    private_contracts: 1; public_contracts: 6; display: 2; usual_ending: no
  }
  board {
    city Aden at 100, 100; city Brill at 400, 100; city Cork at 400, 350; city Derry at 100, 350
    road Aden - Brill: .; road Brill - Cork: .; road Cork - Derry: .; road Derry - Aden: .
  }
  deck contracts {
    9x contract Aden -> Cork goods 1 pays 1000 bids 100 200 300 400 500
    9x contract Brill -> Derry goods 2 pays 2000 bids 100 200 300 400 500
  }
  rule "Dusk" on round { if round = ${rounds} { end the game after this round } }
  ${rules}`;

const depots = ring(
  2,
  `counter fuel starts 4 max 6
  rule "Diesel" on drive { lose steps fuel }
  rule "Dry tank" forbids drive if steps > fuel
  action "Refuel" costs 200 if fuel < 3 { gain 4 fuel }
  action "Build a depot" costs 500 { for a city if not owned { claim } }
  rule "Rent" on pass at any city { if owned and not mine { pay 300 to the owner } }
  rule "Deal" on setup { draw 2 from tricks keep 1 }
  deck tricks {
    ${['Nails', 'Sugar', 'Siphon', 'Clamp', 'Detour', 'Fine']
      .map((title) => `card "${title}" keep { for a rival { may pay 400 { } else { lose 2 fuel } } }`)
      .join('\n')}
  }
  score: money + 1000 * claims`,
);

const sealedBids = ring(
  2,
  `counter offer
  piece Patrol starts at Aden
  rule "Patrol" on round { move Patrol 2 towards seat 1; for everyone if away from Patrol = 0 { pay 500 } }
  rule "Sealed bids" on round {
    for everyone { ask offer from 0 to 1000 by 100 in secret }
    reveal offer
    for everyone if offer = most offer { pay offer money; draw contract }
  }
  action "Nudge" { for a die { set this die to 7 } }`,
);

const ramming = `variant "Ramming" of "halfway"
  deck tiles shows 3
  rule "Ram" on stop { for a rival if row > 0 { push up to 2; lose 1 gas } }`;

const inline = (rules) => `<script type="text/roadbook">${rules}</script>`;

/**
 * Plays to the end, at one table or at each player's own. It takes an action of the rule file's own whenever there is
 * one, and leaves the rest to a bot.
 */
async function playOut(tables, wanted = /^(use|play) /) {
  let [table] = tables;
  await table.game.locator('.prompt').waitFor();
  for (;;) {
    const deciding = await table.game.evaluate(({ frame }) => frame.scene.view.deciding);
    table = tables[deciding - 1] ?? table;
    const view = await table.view();
    if (view.result) return view;
    await table.take(view.actions.findLast((action) => wanted.test(action)));
  }
}

/** Runs in the page: the titles of hidden cards that are on show, though their holder does not have the screen. */
function leaks({ frame, shadowRoot }) {
  const { players } = frame.session.game.position();
  const shown = shadowRoot.querySelector('.root').innerHTML;
  return players
    .filter((_, i) => i + 1 !== frame.scene.view.viewer)
    .flatMap(({ cards, drawn = [] }) => [...cards, ...drawn].map(({ card }) => card))
    .filter((title) => shown.includes(title));
}

// A shipped game at its full length takes hundreds of presses.
describe.skipIf(noChromium)('the table of a game with mechanics of its own', { timeout: 900_000 }, () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function sitDown(attributes, rules, approach, means, device = means === 'touch' ? phone : {}) {
    const html = `<roadbook-game ${attributes} seed="7" pace="instant" tips="off">${rules && inline(rules)}</roadbook-game>`;
    const site = await staticSite({ 'index.html': pageWith(html) }, { 'content-security-policy': strictPolicy });
    const { page, errors } = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    return { table: new TableDriver(page, approach, means), errors };
  }

  /** The ending is shown, and the record gives the same result. Returns the actions that were taken. */
  async function expectEnding({ table, errors }, { result }, text) {
    await expect.poll(() => table.game.locator('.ending').innerText()).toMatch(text);
    expect(await violations(table.page)).toEqual([]);
    const record = await table.game.evaluate((game) => game.getRecord());
    expect((await openRecord(record)).result).toEqual(result);
    expect(errors).toEqual([]);
    return record.actions.join('\n');
  }

  async function inRoom(attributes, rules) {
    const node = await startNode({ origins: ['*'], seed: () => 'friday' });
    const html = `<roadbook-game server="${node.url}" room="friday" ${attributes} pace="instant" tips="off">${rules && inline(rules)}</roadbook-game>`;
    const { url } = await staticSite({ 'index.html': pageWith(html) });
    const seats = [];
    for (const name of ['Ann', 'Bob']) {
      const { page, errors } = await visit(browser, url, { reducedMotion: 'reduce' });
      await page.getByRole('textbox', { name: 'Your name', exact: true }).fill(name);
      await page.keyboard.press('Enter');
      await seats[0]?.table.game.getByText(name).first().waitFor();
      seats.push({ table: new TableDriver(page, haulageApproach), errors });
    }
    await seats[0].table.button('Start the game').click();
    return seats;
  }

  it('fuel, depots and a take-that card, at one screen that shows no hand to the wrong person', async () => {
    const seat = await sitDown('seats="human, human, human"', depots, haulageApproach, 'mouse');
    let askedOutOfTurn = 0;
    seat.table.onDecision = async () => {
      expect(await seat.table.game.evaluate(leaks)).toEqual([]);
      askedOutOfTurn += await seat.table.game.evaluate(({ frame: { scene } }) =>
        Number(scene.view.prompt?.type === 'offer' && !!scene.handOver && !scene.view.viewer),
      );
    };
    const actions = await expectEnding(seat, await playOut([seat.table]), /“Dusk” ended the game/);
    for (const taken of [/^use Refuel/m, /^choose Aden/m, /^play /m, /^choose player/m]) expect(actions).toMatch(taken);
    expect(askedOutOfTurn).toBe(3);
  });

  it('the same, in a room', async () => {
    const seats = await inRoom('', depots);
    const view = await playOut(seats.map(({ table }) => table));
    expect(await expectEnding(seats[1], view, /“Dusk” ended the game/)).toMatch(/^play .*\n(accept|decline)/m);
  });

  it('a sealed bid and a patrol, by touch', async () => {
    const seat = await sitDown('seats="human, human"', sealedBids, haulageApproach, 'touch');
    const { table } = seat;
    await table.playUntil(({ prompt }) => prompt);
    await table.take('choose 300');
    await table.game.locator('.hand-over').waitFor();
    expect(await table.game.locator('.root').innerText()).not.toMatch(/\b300\b/);
    await table.view();
    await table.button('Choose 0').waitFor();
    const view = await playOut([table], /^(use Nudge|choose 200)$/);
    expect(await table.game.locator('[data-piece=Patrol]').count()).toBe(1);
    expect(await expectEnding(seat, view, /“Dusk” ended the game/)).toMatch(/^choose die \d/m);
  });

  it('a race with a market and ramming, by touch', async () => {
    const seat = await sitDown('seats="human, greedy"', ramming, raceApproach, 'touch');
    const view = await playOut([seat.table], /^(choose|move) /);
    expect(view.players.some(({ arrived }) => arrived)).toBe(true);
    const actions = await expectEnding(seat, view, /wins!/);
    for (const taken of [/^draw \d\nchoose /m, /^move to /m]) expect(actions).toMatch(taken);
  });

  it('Halfway Overdrive, by touch', async () => {
    const game = 'rules="halfway-overdrive" seats="human, greedy, greedy, greedy"';
    const seat = await sitDown(game, '', raceApproach, 'touch');
    const view = await playOut([seat.table]);
    expect(view.players.some(({ arrived }) => arrived)).toBe(true);
    expect(await expectEnding(seat, view, /wins!/)).toMatch(/^use Boost[^]*^play /m);
  });

  it('Relief Convoy, alone and by keyboard', async () => {
    const seat = await sitDown('rules="relief-convoy" seats="human"', '', haulageApproach, 'keyboard');
    const view = await playOut([seat.table]);
    const ending = view.result.winners.length
      ? /wins![^]*“The valley is saved”/
      : /is lost\.[^]*“(Too late|All hope is gone)”/;
    expect(await expectEnding(seat, view, ending)).toMatch(/^choose \w+ -> [^]*^unload /m);
  });

  it('Night Freight, in a room', async () => {
    const seats = await inRoom('rules="night-freight"', '');
    const view = await playOut(seats.map(({ table }) => table));
    expect(await expectEnding(seats[0], view, /round 16\. “Dawn” ended the game/)).toMatch(/^use Go shopping/m);
    const cutOff = (tabs) =>
      tabs.filter((tab) => tab.getBoundingClientRect().right > tab.parentElement.getBoundingClientRect().right + 1)
        .length;
    expect(await seats[0].table.game.getByRole('tab').evaluateAll(cutOff)).toBe(0);
  });

  /** Presses something that is off, and returns what the table says. */
  async function whyNot(table, control) {
    await table.tap(control);
    return table.game.locator('.toast').innerText();
  }

  it('names the rule behind a forbidden stop, a forbidden die and an action that is off', async () => {
    const rules = ring(
      1,
      `rule "Loaded dice" on roll { set die 1 to 2; set die 2 to 1 }
      rule "Curfew" forbids stop at Brill
      rule "No crawling" forbids drive if steps = 1
      action "Ferry" at Cork costs 150 { gain 10 }`,
    );
    const { table } = await sitDown('seats="human"', rules, haulageApproach, 'touch');
    await table.take('start at Aden');
    expect(await whyNot(table, table.button('Die: 1'))).toMatch(/^No crawling: /);
    await table.press(table.button('Die: 2'));
    expect(await whyNot(table, table.button('Brill'))).toMatch(/^Curfew: .*Brill/);
    expect(await whyNot(table, table.button('Ferry €150'))).toMatch(/another place\. “Ferry”: .*Cork/);
    await table.press(table.button('What the actions do'));
    expect(await table.game.getByRole('dialog', { name: 'Actions' }).innerText()).toMatch(/€10\b/);
    expect(await violations(table.page)).toEqual([]);
  });

  it('shows teams, chips on cards and a shop that is too dear, in German', async () => {
    const rules = ring(
      1,
      `counter tip for each contract
      rule "Tender" on turn { for each displayed contract { gain 100 tip }; for a displayed contract { take it }; buy from gear }
      deck gear shows 2 { card "Yacht" costs 90000 stays { adds 1 to dice }; card "Horn" costs 5 stays { adds 1 to dice } }`,
    );
    const game = 'seats="human, greedy, greedy, greedy" set="teams=2; players=4" lang="de"';
    const seat = await sitDown(game, rules, haulageApproach, 'touch');
    const { table } = seat;
    await table.playUntil(({ prompt }) => prompt);
    expect(await table.game.locator('.own-window svg').first().getAttribute('aria-label')).toMatch(/tip 100$/);
    await table.playUntil(({ prompt }) => prompt.type === 'buy');
    expect(await whyNot(table, table.button(/^Yacht/))).toMatch(/Preis/);
    await table.take('choose Horn');
    expect(await table.game.locator('[data-panel="1"]').innerText()).toMatch(/Team 1[^]*Horn/);
    await table.game.evaluate((game) => game.setAttribute('lang', 'en'));
    await table.button('Move on').waitFor();
    await expectEnding(seat, await table.playUntil(), /Team 1: €[\d,]+\. Team 2: €[^]*Team \d · €/);
  });

  it('names the rule that forbids a cell, and lets a tile be picked and turned', async () => {
    const rules = `variant "Flags" of "halfway"
      board { tile "Flag" at 4, 10 value 0 { paved N-S } }
      piece Marshal starts at 4, 10
      rule "Grid" forbids place if round = 1
      action "Turn a tile" { for a tile { turn it } }`;
    const { table, errors } = await sitDown('seats="human, human"', rules, raceApproach, 'touch');
    await table.playUntil(({ decision }) => decision === 'place');
    const tile = await table.game.evaluate(({ frame: { scene } }) => scene.rulebook.forbidden(scene.view)[0].tile);
    await table.press(table.game.locator(`[data-tile="${tile}"]`));
    expect(await table.game.locator('.decision .note').innerText()).toMatch(/^Grid: /);
    const cell = table.game.locator('.spot.forbidden').first();
    await table.bringIntoSight(cell);
    expect(await whyNot(table, cell)).toMatch(/^Grid: /);
    for (const action of ['use Turn a tile', 'choose 4,10']) await table.take(action);
    await table.playUntil(({ prompt }) => !prompt);
    expect(await table.game.locator('.log').textContent()).toMatch(/turned .*Flag/);
    expect(errors).toEqual([]);
  });
});
