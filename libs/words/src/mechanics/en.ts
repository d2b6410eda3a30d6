import { a, cardsOf } from '../rules/mechanics/en-grammar';
import { priced, signed, type Narration } from './phrases';

// prettier-ignore
export const en: Narration = {
  events: {
    counterChanged(who, { counter, change, value, place, card }, names) {
      const scope = names.scopeOf(counter);
      const where = card ? ` on ${names.card(card)}` : place ? ` at ${names.place(place)}` : '';
      const whose = scope === 'player' || scope === 'playerAndPlace' ? `${who}’s` : 'The';
      return `${whose} ${counter}${where} is now ${names.number(value)} (${signed(change, names)}).`;
    },
    released: (_, { place }, names) => `Nobody owns ${names.place(place)} now.`,
    pieceMoved: (_, { piece, to }, names) => `${piece} moved to ${names.place(to)}.`,
    cardShown: (_, card, names) => `The row gained ${names.card(card)}.`,
    cardDiscarded: (who, card, names) => (who ? `${who} discarded ${names.card(card)}.` : `A rule discarded ${names.card(card)}.`),
    deckShuffled: (_, { deck }) => `The used ${cardsOf(deck)[1]} were shuffled into a new deck.`,
    lastRound: (_, { rule }) => `“${rule}” makes this round the last.`,
    everyoneLost: (_, { rule }) => `“${rule}” ended the game, and everyone lost.`,
    usedAction: (who, { action }) => `${who} used “${action}”.`,
    accepted: (who, { rule }) => `${who} accepted “${rule}”.`,
    declined: (who, { rule }) => `${who} declined “${rule}”.`,
    chose: (who, { rule, label, target }, names) => `${who} chose ${target ? names.thing(target) : `“${label}”`} for “${rule}”.`,
    answered: (who, { counter, value, secret }, names) => `${who} chose ${value === null ? '' : `${names.number(value)} as `}their ${counter}${secret ? ', in secret' : ''}.`,
    revealedAnswer: (who, { counter, value }, names) => `${who} revealed ${names.number(value)} as their ${counter}.`,
    claimed: (who, { place }, names) => `${who} claimed ${names.place(place)}.`,
    drewToKeep: (who, { deck, count, keep }) => `${who} drew ${count} ${cardsOf(deck)[+(count !== 1)]}, to keep ${keep}.`,
    drewCard: (who, card, names) => `${who} drew ${names.card(card)}.`,
    boughtCard: (who, card, names) => `${who} bought ${names.card(card)}.`,
    usedCard: (who, card, names) => `${who} used ${names.card(card)}.`,
    receivedCard: (who, { from, ...card }, names) => (from ? `${names.player(from)} gave ${names.card(card)} to ${who}.` : `${who} took ${names.card(card)}.`),
    revealedCard: (who, card, names) => `${who} showed ${names.card(card)}.`,
  },
  actions: {
    use: ({ label, price }, names) => priced(label, price, names),
    accept: ({ price }, names) => (price.length ? `Pay ${names.price(price)}` : 'Yes'),
    decline: () => 'No, thanks',
    choose({ label, price, target }, names) {
      const name = !target ? label : 'number' in target ? names.number(target.number) : 'turn' in target ? `Turned ${target.turn * 90}°` : `Choose ${names.thing(target)}`;
      return priced(name, price, names);
    },
  },
  hidden: (deck) => a(cardsOf(deck)[0]),
  die: (die) => `die ${die}`,
  points: (score, written) => `${written} ${Math.abs(score) === 1 ? 'point' : 'points'}`,
  noWinner: (players) => (players === 1 ? 'The game is lost.' : 'Everyone loses.'),
  allWin: 'Everyone wins together!',
  teamsWin: (teams, members) => teams.length === 1 ? `Team ${teams[0]} wins: ${members}!` : `Teams ${new Intl.ListFormat('en').format(teams.map(String))} share the win!`,
};
