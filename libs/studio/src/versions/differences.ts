/* What changed between two games, in a designer's words. */
import type { Card, Ruleset } from '@roadbook/ruleset';
import { language, settingNames } from '@roadbook/shell';
import { summarize } from '@roadbook/words/summary';
import { inWords } from '../in-words';
import { deckTitle, hand, words } from '../words';

const say = hand.versions;

/** One thing that a game has. Two with the same heading and name are the same thing, perhaps changed. */
interface Fact {
  heading: string;
  name: string;
  text: string;
}

export interface Difference extends Omit<Fact, 'text'> {
  before?: string;
  after?: string;
}

function boardFacts(game: Ruleset): Fact[] {
  const fact = (name: string, text: string): Fact => ({ heading: say.board, name, text });
  if (game.engine === 'race') {
    const { rows, columns, blocked } = game.board;
    return [
      fact(hand.table.size, `${rows} × ${columns}`),
      ...blocked.map(({ row, column }) => fact(say.obstacle(row, column), '')),
    ];
  }
  return [
    ...game.board.places.map(({ name, kind }) => fact(name, hand.map.sorts[kind])),
    ...game.board.roads.map(({ name, from, to, oneWay, spaces }) => {
      const route = `${from} ${oneWay ? '→' : '–'} ${to}`;
      const events = [...spaces].flatMap((mark, i) => (mark === '!' ? i + 1 : []));
      return fact(name ?? route, `${name ? `${route}, ` : ''}${say.road(spaces.length, events)}`);
    }),
  ];
}

async function factsOf(game: Ruleset): Promise<Fact[]> {
  const [said, chapters] = await Promise.all([inWords(game), summarize({ ...game, changes: undefined }, language)]);
  const decks: Record<string, Card[]> =
    game.engine === 'race'
      ? { tiles: game.tiles }
      : { contracts: game.contracts, trailers: game.trailers, events: game.events };
  const details = (card: Card & { timing?: 'now'; says?: string; bids?: number[] }) =>
    [
      card.timing && said.say.timings[card.timing],
      card.bids && `${hand.columns.bids} ${card.bids.join(' ')}`,
      card.says && said.say.quoted(card.says),
    ].filter(Boolean);
  const cards = Object.entries(decks).flatMap(([deck, cards]) =>
    cards.map((card) => ({
      heading: deckTitle(deck),
      name: card.id.replace(' -> ', ' → '),
      text: [`${card.count} ×`, said.faces.get(deck)!(card as never).text, ...details(card)].join(' · '),
    })),
  );
  const settings = new Map(Object.entries(said.settings).map(([name, text]) => [text, name]));
  return [
    { heading: hand.settings.title, name: '', text: game.title },
    { heading: say.settings, name: hand.settings.theme, text: hand.settings.themes[game.look?.theme ?? 'trucks'] },
    ...boardFacts(game),
    ...cards,
    ...chapters.flatMap(({ heading, lines }) =>
      lines.flatMap(({ name = '', text }) => (settings.has(text) ? [] : { heading, name, text })),
    ),
    ...[...settings].map(([text, name]) => ({
      heading: say.settings,
      name: settingNames.settings[name] ?? words.players,
      text,
    })),
  ];
}

/** Places that are new under one name and gone under another, at one position. */
function renamesBetween(before: Ruleset, after: Ruleset): Map<string, string> {
  if (before.engine !== 'haulage' || after.engine !== 'haulage') return new Map();
  const only = (one: typeof before, other: typeof before) => {
    const names = new Set(other.board.places.map(({ name }) => name));
    return new Map(
      one.board.places.flatMap(({ name, at }) => (at && !names.has(name) ? [[JSON.stringify(at), name]] : [])),
    );
  };
  const come = only(after, before);
  return new Map([...only(before, after)].flatMap(([at, name]) => (come.has(at) ? [[name, come.get(at)!]] : [])));
}

export async function differences(older: Ruleset, after: Ruleset): Promise<Difference[]> {
  // A new name is told once, and not for every road and contract that has it.
  const renames = renamesBetween(older, after);
  const rename = (key: string, value: unknown) =>
    typeof value !== 'string'
      ? value
      : key === 'id'
        ? value.replace(
            /^(.*) -> (.*?)( \(\d+\))?$/,
            (_, from, to, copy = '') => `${renames.get(from) ?? from} -> ${renames.get(to) ?? to}${copy}`,
          )
        : /^(name|from|to|at|city|place|starts|\d+)$/.test(key)
          ? (renames.get(value) ?? value)
          : value;
  const before = JSON.parse(JSON.stringify(older), rename) as Ruleset;

  const [old, now] = await Promise.all(
    [before, after].map(
      async (game) => new Map((await factsOf(game)).map((fact) => [`${fact.heading}\n${fact.name}`, fact])),
    ),
  );
  const positions = (game: Ruleset) =>
    new Map(game.engine === 'haulage' ? game.board.places.map(({ name, at }) => [name, JSON.stringify(at)]) : []);
  const was = positions(before);
  const moved = [...positions(after)].flatMap(([name, at]) => (was.get(name) && was.get(name) !== at ? name : []));
  return [
    ...[...renames].map(([before, after]) => ({ heading: say.board, name: say.renamed, before, after })),
    ...moved.map((name) => ({ heading: say.board, name, before: '', after: say.moved })),
    ...[...new Map([...old, ...now])].flatMap(([key, { heading, name }]) => {
      const [before, after] = [old.get(key)?.text, now.get(key)?.text];
      return before === after ? [] : { heading, name, before, after };
    }),
  ];
}
