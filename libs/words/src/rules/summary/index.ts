import { ownCardsOf, placeNameOf, type Kinded, type OwnCard, type Ruleset } from '@roadbook/ruleset';
import { route, space } from '../../haulage/ids';
import { section, worded, type Language } from '../../section';
import { mechanicsWords } from '../mechanics';
import { en } from './en';
import type { SummaryPhrases } from './phrases';

export { basicsOf } from '../basics';

export interface Chapter {
  heading: string;
  /** A line about something that the designer named has that name. */
  lines: { name?: string; text: string }[];
}

export const summaryWords = section(en, () => import('./de'));

/** A kind's line names so many of its things. Their badges show the rest. */
const mostMembers = 24;

/** These settings go without saying. */
const unsaid: Record<string, unknown> = { teams: 0, usual_ending: true };

/** Everything that can have a kind, by name. */
function thingsOf(ruleset: Ruleset, words: SummaryPhrases): (Kinded & { name: string })[] {
  const titled = (cards: (Kinded & { title: string })[]) => cards.map(({ title, is }) => ({ name: title, is }));
  if (ruleset.engine === 'race') return titled([...ruleset.tiles, ...ownCardsOf(ruleset)]);
  const { board, contracts, trailers, events } = ruleset;
  return [
    ...board.places,
    ...board.roads.map((road) => ({ name: space(placeNameOf(road) ?? ''), is: road.is })),
    ...contracts.map(({ from, to, is }) => ({ name: route(`${from} -> ${to}`), is })),
    ...trailers.map(({ id, is }) => ({ name: words.trailer(id), is })),
    ...titled([...events, ...ownCardsOf(ruleset)]),
  ];
}

/** In a deck with counters each copy is an entry, and its actions are numbered. */
function withCopiesJoined(cards: OwnCard[]): OwnCard[] {
  const joined = new Map<string, OwnCard>();
  for (const card of cards) {
    const face = JSON.stringify({ ...card, id: '', actions: card.actions?.map((action) => ({ ...action, name: '' })) });
    const first = joined.get(face);
    joined.set(face, first ? { ...first, count: first.count + card.count } : card);
  }
  return [...joined.values()];
}

/**
 * A game in words, in a rulebook's order: what differs from its base, what lies on the table, what a player may do, its
 * rules, its own decks and its score. The settings come last. Empty chapters are left out.
 */
export async function summarize(ruleset: Ruleset, language: Language = 'en'): Promise<Chapter[]> {
  const [words, say] = await Promise.all([summaryWords.in(language), mechanicsWords(ruleset, language)]);
  const { engine, settings, changes, score, counters = [], kinds = [], pieces = [], decks = [] } = ruleset;
  const sentences = words[engine] as unknown as Record<string, (value: unknown, all: object) => string>;
  const setting = (name: string, all: Record<string, unknown> = settings) => sentences[name](all[name], all);
  const names = Object.keys(sentences);
  const race = ruleset.engine === 'race' ? ruleset : undefined;

  const linesOf = <Part extends { name: string; says?: string }>(parts: Part[] = [], text: (part: Part) => string) =>
    parts.map((part) => ({ name: part.name, text: text(part) + (part.says ? ` ${say.quoted(part.says)}` : '') }));

  const things = thingsOf(ruleset, words);
  const members = ({ name: kind }: { name: string }) => {
    const all = [...new Set(things.filter(({ is }) => is?.includes(kind)).map(({ name }) => name))];
    return words.members(all.slice(0, mostMembers).join(', '), Math.max(0, all.length - mostMembers));
  };
  const presets = (race?.board.tiles ?? []).map(({ tile, row, column }) => ({
    name: tile,
    text: words.preset(say.place(`${row},${column}`)),
  }));
  const actions = linesOf(ruleset.actions, say.action);
  const rules = [
    ...linesOf(ruleset.rules, (rule) => say.rule(rule)),
    ...linesOf(ruleset.prohibitions, say.prohibition),
    ...linesOf(ruleset.modifiers, say.modifier),
  ];
  const ranks = /"who":"the (leader|last)"/.test(JSON.stringify(ruleset));

  const chapters: Chapter[] = [
    { heading: words.counters, lines: linesOf(counters, say.counter) },
    { heading: words.kinds, lines: linesOf(kinds, members) },
    { heading: words.pieces, lines: [...linesOf<(typeof pieces)[number]>(pieces, say.piece), ...presets] },
    { heading: words.actions, lines: actions },
    { heading: words.houseRules, lines: [...rules, ...(ranks ? [{ text: words.ties }] : [])] },
    ...decks.map(({ name, cards, shows }) => ({
      heading: words.deck(name),
      lines: [
        {
          text: words.deckSize(
            cards.reduce((sum, { count }) => sum + count, 0),
            shows,
          ),
        },
        ...linesOf(
          withCopiesJoined(cards).map((card) => ({
            ...card,
            name: card.count > 1 ? `${card.count} × ${card.title}` : card.title,
          })),
          say.card,
        ),
      ],
    })),
    { heading: words.scoring, lines: score === undefined ? [] : [{ text: say.score(score) }] },
    {
      heading: words.settings,
      lines: [
        ...names.filter((name) => settings[name as never] !== unsaid[name]).map((name) => setting(name)),
        ...(race?.market ? [words.market(race.market)] : []),
      ].map((text) => ({ text })),
    },
  ];
  if (changes) {
    const before = { ...settings, ...changes.settings };
    const changed = names.filter((name) => name in changes.settings);
    chapters.unshift({
      heading: words.changesFrom(changes.base),
      lines: [
        ...changed.map((name) => ({ text: `${setting(name)} (${words.before(setting(name, before))})` })),
        ...(changes.rules.length ? [{ text: words.newRules(say.list(changes.rules.map(say.quoted))) }] : []),
        ...changes.removedRules.map((name) => ({ name, text: words.removed })),
        ...Object.entries(words.parts).flatMap(([part, text]) => (changes.parts.includes(part) ? [{ text }] : [])),
      ],
    });
  }
  return worded(
    chapters.filter(({ lines }) => lines.length),
    ruleset,
    language,
  );
}

/** What each of a game's settings means at its value, by the setting's name. */
export async function settingsInWords(ruleset: Ruleset, language: Language): Promise<Record<string, string>> {
  const { engine, settings } = ruleset;
  const sentences = Object.entries((await summaryWords.in(language, ruleset))[engine]);
  return Object.fromEntries(sentences.map(([name, say]) => [name, say(settings[name as never], settings)]));
}
