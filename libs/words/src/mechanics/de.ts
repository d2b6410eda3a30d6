import { cardsOf } from '../rules/mechanics/de-grammar';
import { priced, signed, type Narration } from './phrases';

// prettier-ignore
export const de: Narration = {
  events: {
    counterChanged(who, { counter, change, value, place, card }, names) {
      const scope = names.scopeOf(counter);
      const where = card ? ` auf ${names.card(card)}` : place ? ` in ${names.place(place)}` : '';
      const whose = scope === 'player' || scope === 'playerAndPlace' ? ` von ${who}` : '';
      return `Der Zähler ${counter}${whose}${where} steht jetzt auf ${names.number(value)} (${signed(change, names)}).`;
    },
    released: (_, { place }, names) => `${names.place(place)} gehört jetzt niemandem.`,
    pieceMoved: (_, { piece, to }, names) => `${piece} zieht bis ${names.place(to)}.`,
    cardShown: (_, card, names) => `${names.card(card)} kommt in die Auslage.`,
    cardDiscarded: (who, card, names) => `${who || 'Eine Regel'} wirft ${names.card(card)} ab.`,
    deckShuffled: (_, { deck }) => `Die gebrauchten ${cardsOf(deck)[1]} werden neu gemischt.`,
    lastRound: (_, { rule }) => `„${rule}“ macht diese Runde zur letzten.`,
    everyoneLost: (_, { rule }) => `„${rule}“ beendet das Spiel, und alle verlieren.`,
    usedAction: (who, { action }) => `${who} nutzt „${action}“.`,
    accepted: (who, { rule }) => `${who} nimmt „${rule}“ an.`,
    declined: (who, { rule }) => `${who} lehnt „${rule}“ ab.`,
    chose: (who, { rule, label, target }, names) => `${who} wählt ${target ? names.thing(target) : `„${label}“`} für „${rule}“.`,
    answered: (who, { counter, value, secret }, names) => `${who} wählt ${secret ? 'geheim ' : ''}${value === null ? 'eine Zahl' : names.number(value)} als ${counter}.`,
    revealedAnswer: (who, { counter, value }, names) => `${who} deckt ${names.number(value)} als ${counter} auf.`,
    claimed: (who, { place }, names) => `${who} nimmt ${names.place(place)} in Besitz.`,
    drewToKeep: (who, { deck, count, keep }) => `${who} zieht ${count === 1 ? cardsOf(deck)[0] : `${count} ${cardsOf(deck)[1]}`} und behält ${keep}.`,
    drewCard: (who, card, names) => `${who} zieht ${names.card(card)}.`,
    boughtCard: (who, card, names) => `${who} kauft ${names.card(card)}.`,
    usedCard: (who, card, names) => `${who} nutzt ${names.card(card)}.`,
    receivedCard: (who, { from, ...card }, names) => (from ? `${names.player(from)} gibt ${names.card(card)} an ${who}.` : `${who} nimmt ${names.card(card)}.`),
    revealedCard: (who, card, names) => `${who} zeigt ${names.card(card)}.`,
  },
  actions: {
    use: ({ label, price }, names) => priced(label, price, names),
    accept: ({ price }, names) => (price.length ? `${names.price(price)} zahlen` : 'Ja'),
    decline: () => 'Nein, danke',
    choose({ label, price, target }, names) {
      const name = !target ? label : 'number' in target ? names.number(target.number) : 'turn' in target ? `Um ${target.turn * 90}° gedreht` : `${names.thing(target)} wählen`;
      return priced(name, price, names);
    },
  },
  hidden: (deck) => cardsOf(deck)[0],
  die: (die) => `Würfel ${die}`,
  points: (score, written) => `${written} ${Math.abs(score) === 1 ? 'Punkt' : 'Punkte'}`,
  noWinner: (players) => (players === 1 ? 'Das Spiel ist verloren.' : 'Alle verlieren.'),
  allWin: 'Alle gewinnen gemeinsam!',
  teamsWin: (teams, members) => teams.length === 1 ? `Team ${teams[0]} gewinnt: ${members}!` : `Die Teams ${new Intl.ListFormat('de').format(teams.map(String))} teilen sich den Sieg!`,
};
