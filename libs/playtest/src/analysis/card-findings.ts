import { allEffects } from '@roadbook/ruleset';
import { sum } from '../statistics/estimates';
import type { DeckName } from '../adapter';
import { backedBy, type Finding } from './finding';
import type { CardFigures, DeckFigures, Report } from './report';
import type { Formatter } from './formatter';

/**
 * A card matters if it multiplies or divides its holder's odds by this much: 1.75 takes 25% to 37% or 16%. An event is
 * meant to be good or bad luck, so it takes more: to 50% or 10%.
 */
const oddsThatMatter = (deck: DeckName) => (deck === 'events' ? 3 : 1.75);
/** Something is idle if it is surely used in less than this share of its chances. */
const idle = 0.1;
/** So many cards get a finding of their own for one fault. The rest are named under the last. */
const mostNamed = 3;

type Description = Pick<Finding, 'text' | 'evidence'> & Partial<Finding>;

const odds = (share: number) => share / (1 - share);

function* deckFindings(figures: DeckFigures, report: Report, formatter: Formatter): Generator<Finding> {
  const { name: deck, own, cards, first = 0 } = figures;
  const { words, figure, number, units } = formatter;
  const say = words.findings;
  const nameOf = ({ id }: CardFigures) => words.quoted(formatter.cardName(deck, id));
  const rate = (card: CardFigures) => card.apartFromSeats ?? card.holderWinRate!;
  const winsOf = (card: CardFigures) => card.held && rate(card).value * card.held;
  const [held, used, wins] = [cards.map((card) => card.held), cards.map((card) => card.used), cards.map(winsOf)].map(
    sum,
  );
  const restWins = (card: CardFigures) => Math.max(0, wins - winsOf(card)) / (held - card.held);
  const gameWith = (card: CardFigures, outcome: 'won' | 'lost') =>
    report.tally.holders[deck]![outcome].get(first + cards.indexOf(card))?.game;
  const restUsed = (card: CardFigures) => (used - card.used) / (held - card.held);

  function name(kind: string, found: CardFigures[], describe: (card: CardFigures) => Description) {
    const findings = found.slice(0, mostNamed).map((card): Finding => ({
      kind,
      tone: 'flaw',
      subject: card.id,
      card: { deck, id: card.id },
      game: gameWith(card, kind === 'strong' ? 'won' : 'lost'),
      ...describe(card),
    }));
    const rest = found.slice(mostNamed).map(nameOf);
    if (rest.length) findings[mostNamed - 1].evidence += ` ${say.more(formatter.list(rest, 6))}`;
    return findings;
  }

  function holder(card: CardFigures) {
    const { estimate, evidence } = backedBy(rate(card), formatter);
    const text = say.holder(nameOf(card), figure(estimate), figure(restWins(card)));
    if (card.apartFromSeats)
      return { text, estimate, evidence: `${evidence} ${say.apartFromSeats}`, measure: `powers.${card.id}` };
    if (card.payout === undefined) return { text, estimate, evidence };
    const payouts = cards.map(({ payout }) => payout!);
    const [its, middling] = [card.payout, payouts.toSorted((a, b) => a - b)[payouts.length >> 1]];
    const pays = say.pays(figure(its, units.money), figure(middling, units.money));
    return { text, estimate, evidence: `${evidence} ${pays}` };
  }

  // Holders of many cards win more often, whatever the cards. So a card must beat both the fair share and its deck.
  const usual = [report.fair, wins / held];
  const edge = (card: CardFigures) => odds(rate(card).value) / odds(restWins(card));
  const judged = cards.filter((card) => card.held && !card.essential).sort((a, b) => rate(b).value - rate(a).value);
  const strong = judged.filter((card) => rate(card).low > Math.max(...usual) && edge(card) >= oddsThatMatter(deck));
  const weak = judged.filter((card) => rate(card).high < Math.min(...usual) && edge(card) <= 1 / oddsThatMatter(deck));
  yield* name('strong', strong, holder);
  yield* name('weak', weak.reverse(), holder);

  const asAction = ({ id }: CardFigures) => deck === 'actions' && { kind: 'idle', measure: `actions.${id}` };
  // A rule that only ends the game may be there in case nothing else does.
  const isBackstop = (card: CardFigures) =>
    deck === 'rules' &&
    allEffects(report.plan.ruleset.rules[cards.indexOf(card)].effects).every(
      (effect) => 'if' in effect || ('do' in effect && ['endGame', 'endAfterRound'].includes(effect.do)),
    );
  const never = cards.filter((card) => !card.used && card.inUse.high < idle);
  yield* name('never_used', never, (card) => ({
    ...asAction(card),
    tone: isBackstop(card) ? 'note' : 'flaw',
    text: say.never[deck](nameOf(card), number(card.chances)),
    ...backedBy(card.inUse, formatter),
  }));

  // A house rule may well be meant for rare occasions.
  if (deck !== 'rules' && deck !== 'contracts') {
    const rare = cards.filter((card) => card.used && card.inUse.high < idle);
    yield* name('rarely_used', rare, (card) => ({
      ...asAction(card),
      tone: deck === 'trailers' || deck === 'actions' ? 'note' : 'flaw',
      text: say.rarely[deck](nameOf(card), figure(card.inUse)),
      ...backedBy(card.inUse, formatter),
    }));
  }

  const unfinished = cards.filter((card) => card.completion && card.completion.high < restUsed(card) / 2);
  yield* name(
    'rarely_completed',
    unfinished.filter((card) => !never.includes(card)),
    (card) => ({
      text: say.unfinished(nameOf(card), figure(card.completion!), figure(restUsed(card))),
      ...backedBy(card.completion!, formatter),
    }),
  );

  if (!cards.some((card) => card.chances) && report.unseen.high < idle) {
    const text = say.deckUnused(words.quoted(own ?? words.decks[deck]));
    yield { kind: 'deck_unused', tone: 'flaw', text, ...backedBy(report.unseen, formatter) };
  }
}

/** What is wrong with cards, house rules and places. */
export function* cardFindings(report: Report, formatter: Formatter): Generator<Finding> {
  for (const deck of report.decks) yield* deckFindings(deck, report, formatter);
  if (report.unvisited.length && report.unseen.high < idle) {
    const text = formatter.words.findings.unvisited(formatter.list(report.unvisited, 6));
    yield { kind: 'unvisited', tone: 'note', text, ...backedBy(report.unseen, formatter) };
  }
}
