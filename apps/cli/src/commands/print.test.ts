import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedRuleset } from '@roadbook/shipped';
import { lacks, onPath, roadbook, scratchFolder } from '@roadbook/testing';
import { describe, expect, it } from 'vitest';

/** Prints a game, or rule text, and reads the PDF back with poppler. */
async function print(rules, ...flags) {
  const folder = scratchFolder();
  if (rules.includes('\n')) writeFileSync(join(folder, 'game.rules'), rules);
  const ran = await roadbook(
    ['print', rules.includes('\n') ? 'game.rules' : rules, '--out', 'out.pdf', ...flags],
    folder,
  );
  const poppler = (tool, ...args) => execFileSync(tool, args, { cwd: folder, maxBuffer: 2 ** 26 });
  const written = existsSync(join(folder, 'out.pdf'));
  const pages = written
    ? String(poppler('pdftotext', '-raw', 'out.pdf', '-'))
        .split('\f')
        .map((page) => page.replace(/\s+/g, ' '))
    : [];
  const textOf = (part) => pages.filter((page) => page.includes(`· ${part}`) && !page.includes('backs')).join(' ');
  return { ...ran, file: join(folder, 'out.pdf'), written, poppler, pages, textOf };
}

const count = (text, word) => text.split(word).length - 1;

describe.skipIf(lacks('poppler', onPath('pdftotext')))('print', () => {
  it('gives all of Auf Achse as vectors, with its fonts inside', async () => {
    const { status, poppler, pages, textOf } = await print('auf-achse');
    const { contracts, events, board } = await shippedRuleset('auf-achse');
    expect(status).toBe(0);
    expect(String(poppler('pdfinfo', 'out.pdf'))).toMatch(/Title: +Auf Achse\n[^]*\(A4\)/);
    expect(
      String(poppler('pdfimages', '-list', 'out.pdf'))
        .trim()
        .split('\n'),
    ).toHaveLength(2);
    expect(
      String(poppler('pdffonts', 'out.pdf'))
        .trim()
        .split('\n')
        .slice(2)
        .filter((font) => !/DejaVu.* yes yes yes/.test(font)),
    ).toEqual([]);
    expect(pages[1]).toContain('Each player starts with €5,000.');
    expect(count(textOf('Contracts'), 'PAYOUT')).toBe(contracts.reduce((sum, card) => sum + card.count, 0));
    for (const event of events) expect(count(textOf('Events'), event.title)).toBeGreaterThanOrEqual(event.count);
    expect(textOf('Contracts')).toMatch(/Zürich[^]*Kraków|Kraków[^]*Zürich/);
    expect(board.places.filter(({ name }) => !textOf('Board').includes(name))).toEqual([]);
  });

  it('gives what counters, owners, actions and own decks need, and keeps their names as text', async () => {
    const { status, textOf } = await print(
      `variant "Depots" of "auf-achse"
      settings { players: 2..2 }
      counter fuel starts 12 max 12; counter offer; counter glut for each place max 500; counter visits for each player and place
      kind "<b>port": Hamburg
      piece Patrol starts at Bern
      action "</text>) Tj &amp;" 2 times a game at any city costs 2 fuel { claim; gain 100 glut; gain 1 visits }
      rule "Bids" on round { for everyone { ask offer from 0 to 9 in secret }; reveal offer }
      deck gear shows 2 { 3x card "<i>Turbo" costs 2000 stays { adds 1 to dice } }
      action "Shop" { buy from gear }`,
      '--changed',
    );
    expect(status).toBe(0);
    expect(count(textOf('The game’s own decks'), '<i>Turbo Add 1 to the number of dice that you roll.')).toBe(3);
    const aids = textOf('Player aids');
    expect(count(aids, '</text>) Tj &amp; Twice a game, at any city: Pay 2 fuel to claim this place')).toBe(2);
    expect(count(aids, 'fuel 0 1 2 3 4 5 6 7 8 9 10 11 12 The marker')).toBe(2);
    expect(count(aids, 'Secret answers')).toBe(2);
    expect(count(aids, 'G 500')).toBe(40);
    for (const text of ['<b>port', 'gear: face up 2', 'Patrol', 'Amsterdam']) expect(aids).toContain(text);
  });

  it("gives Halfway's tiles at 38 mm, with a colour for the back of each set", async () => {
    const { poppler, pages } = await print('halfway', '--paper', 'letter', '--lang', 'de');
    expect(String(poppler('pdfinfo', 'out.pdf'))).toContain('(letter)');
    expect(pages[0]).toContain('Schablonen, Abstandhalter und Messlatte');
    // One pixel to the millimetre, along a line through the top row of backs.
    const lineOf = (page) => {
      const image = poppler(
        'pdftoppm',
        '-r',
        '25.4',
        '-f',
        `${page}`,
        '-l',
        `${page}`,
        '-y',
        '45',
        '-H',
        '1',
        '-W',
        '215',
        'out.pdf',
      );
      return image
        .subarray(-215 * 3)
        .toString('hex')
        .match(/.{6}/g);
    };
    const first = pages.findIndex((page) => page.includes('· Plättchen')) + 1;
    const backs = [1, 3, 5, 7, 9, 11].map((after) => lineOf(first + after));
    expect(new Set(backs.map((line) => line[20])).size).toBe(6);
    const inked = lineOf(first).map((pixel) => pixel !== 'ffffff');
    expect(Math.abs(inked.lastIndexOf(true) - inked.indexOf(true) - 5 * 38)).toBeLessThanOrEqual(1);
  });

  it('with --changed gives only what is new, and lists what to take out', async () => {
    const { pages, textOf } = await print(
      `variant "Spare tyre" of "auf-achse"
       settings { starting_money: 8000 }
       deck events { remove 1x event "Flat tyre"; 2x event "<Lucky> & day" now { gain 100 } }
       rule "Diesel" on drive { pay steps * 10 }`,
      '--changed',
    );
    expect(pages[1]).toMatch(/Changes from Auf Achse.*€8,000.*Diesel.*Take out of the game 1 × Flat tyre/);
    expect(count(textOf('Events'), '<Lucky> & day')).toBe(2);
    expect(textOf('Events')).not.toContain('Flat tyre');
    expect(textOf('Contracts') + textOf('Board')).toBe('');
  });

  it('with --changed gives a changed tile once for each set', async () => {
    const { pages } = await print(
      'variant "Pond" of "halfway"\ndeck tiles { monument "Pond" size 1 x 1 value 1 bonus 0 }',
      '--changed',
    );
    expect(count(pages[2].split('Pond ·')[0], 'Pond')).toBe(6);
    expect(pages.filter(Boolean)).toHaveLength(4);
  });

  it('with --since gives what differs from an earlier PDF or rule file, and says which that was', async () => {
    const rules = (toll, card) =>
      `variant "Mine" of "auf-achse"\nrule "Toll" on pass at Bern { pay ${toll} }\ndeck events { event "${card}" now { gain 1 } }`;
    const monday = await print(rules(100, 'Monday'), '--changed');
    const [version] = /version \w{6}/.exec(monday.pages[1]);
    for (const earlier of [monday.file, monday.file.replace('out.pdf', 'game.rules')]) {
      const { pages, textOf } = await print(rules(200, 'Friday'), '--since', earlier);
      expect(pages[0]).toContain(`Only what differs from Mine, ${version}`);
      expect(pages[1]).toMatch(/New or changed Toll .*€200.* No longer true Toll .*€100.* Take out .* 1 × Monday/);
      expect(pages[1]).not.toContain(version);
      expect(textOf('Events')).toMatch(/^At once Friday Gain €1. Mine ·/);
    }
  });

  it('makes a prototype with under half of the ink, no backs, and a stamp on every card', async () => {
    const rules = 'variant "Mine" of "halfway"\ndeck tiles { 4x tile "Wide" value 9 { highway N-S } }';
    const [full, draft] = [
      await print(rules, '--changed'),
      await print(rules, '--changed', '--low-ink', '--no-backs', '--stamp', '<Fri>'),
    ];
    const inkOf = ({ poppler }) =>
      poppler('pdftoppm', '-gray', '-r', '30', '-f', '3', '-l', '3', 'out.pdf').reduce(
        (sum, grey) => sum + 255 - grey,
        0,
      );
    expect(inkOf(draft)).toBeLessThan(inkOf(full) / 2);
    expect([full, draft].map(({ pages }) => pages.filter(Boolean).length)).toEqual([4, 3]);
    expect(draft.pages[0]).toMatch(/<Fri>, version \w{6}, .*on card that does not show through/);
    expect(count(draft.pages[2], '<Fri>')).toBeGreaterThan(24);
  });

  it('refuses a board of 18,000 spaces, and names its pages', async () => {
    const ring = Array.from({ length: 180 }, (_, i) => `city C${i}; road ${i ? `C${i - 1}` : 'Bern'} - C${i}: 99`);
    expect(await print(`variant "Vast" of "auf-achse"\nboard {\n${ring.join('\n')}\n}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/The board alone would take \d{3,} pages, and may take 100 at most/),
      written: false,
    });
  });

  it('keeps fronts on odd pages however long the rules in words are', async () => {
    const rules = Array.from({ length: 20 }, (_, i) => `rule "Rule ${i}" on turn { gain ${i + 1} }`).join('\n');
    const { pages } = await print(
      `variant "Wordy" of "auf-achse"\ndeck trailers { trailer carries 9 costs 9 sells 9 }\n${rules}`,
      '--changed',
    );
    expect(pages.join(' ')).toContain('Rule 19');
    expect(pages.findIndex((page) => page.includes('backs ·')) % 2).toBe(1);
  });

  it('writes nothing if the font lacks letters, and names them', async () => {
    expect(await print('variant "Łódź Ωмега 東京" of "auf-achse"\n', '--changed')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the font lacks these letters: 東 京\n'),
      written: false,
    });
  });

  it('sets right-to-left words in their order, and upright where the slanted font lacks them', async () => {
    const { poppler, textOf } = await print(
      'variant "Via תל אביב 12" of "auf-achse"\ndeck events { event "Hello" now says "مرحبا" { gain 100 } }',
      '--changed',
    );
    // Poppler lists each word's letters as they stand on the page.
    const words = [
      ...String(poppler('pdftotext', '-bbox', '-l', '1', 'out.pdf', '-')).matchAll(/xMin="([\d.]+)".*>(.+)</g),
    ];
    const title = words.slice(0, 4).sort((a, b) => a[1] - b[1]);
    expect(title.map((word) => word[2])).toEqual(['Via', '12', 'ביבא', 'לת']);
    expect(textOf('Events')).toMatch(/\p{Script=Arabic}{4}/u);
  });

  it.each([
    [['--changed'], 1, 'Halfway to the Edge is no variant'],
    [['--font', 'absent.ttf'], 1, 'There is no file called absent.ttf.'],
    [['--font', import.meta.filename], 1, 'That font cannot be read.'],
    [['--since', 'absent.pdf'], 1, 'There is no file called absent.pdf.'],
    [['--since', 'auf-achse', '--changed'], 2, 'cannot be used with'],
    [['--stamp', 'x'.repeat(25)], 1, 'A stamp may have 24 characters at most.'],
    [['--paper', 'a3'], 2, 'Allowed choices are a4, letter.'],
    [['--out', 'game.rules'], 2, 'Its name must end in .pdf.'],
  ])('refuses %j, and writes nothing', async (flags, status, message) => {
    expect(await print('halfway', ...flags)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
      written: false,
    });
  });
});
