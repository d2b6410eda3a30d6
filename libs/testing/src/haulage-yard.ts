import { Rulebook, type Game, type HaulagePosition, type Trucker } from '@roadbook/runtime';
import { onTestFinished } from 'vitest';
import { rulesFrom } from './rules';

/*
 *   Aden . . ! . Brill . Mill . . Deal      The road from Mill to Deal is called "Spur".
 *     .            .
 *     .            .
 *     . . . .    Corby
 */
const map = `
  city Aden; city Brill; city Corby; city Deal; junction Mill
  road Aden - Brill: . . ! .
  road Brill - Corby: 2
  road Aden - Corby: 6
  road Brill - Mill: 1
  road "Spur" Mill - Deal: 2`;

export const AB = 'Aden -> Brill';
export const AC = 'Aden -> Corby';
export const BC = 'Brill -> Corby';
export const CA = 'Corby -> Aden';
/** Held by default, so that no game ends by accident. */
export const DA = 'Deal -> Aden';

export interface Rules {
  settings?: string;
  /** In place of the map above. It needs the same four cities. */
  board?: string;
  events?: string;
  rules?: string;
}

export const yardRules = ({ settings = '', board = map, events = '', rules = '' }: Rules = {}) => `
  game "Yard" plays haulage
  settings { ${settings} }
  board { ${board} }
  deck contracts {
    bids: 10% 20% 30% 40% 50%
    12x contract ${AB} goods 4 pays 1000
    12x contract ${AC} goods 2 pays 2000
    12x contract ${BC} goods 3 pays 3000
    12x contract ${CA} goods 6 pays 4000
    12x contract ${DA} goods 1 pays 5000
  }
  deck trailers {
    4x trailer carries 4 costs 2000 sells 500
    4x trailer carries 6 costs 3000 sells 500
  }
  deck events { ${events} }
  ${rules}`;

/** A player in short: contracts go by their ids, and those `aboard` were loaded in round 1. */
export type Player = Partial<Omit<Trucker, 'contracts'>> & { contracts?: string[]; aboard?: string[] };

/** Player 1's turn in round 1. Unless it is given, there is no display, no pile and no event card to draw. */
export type Situation = Partial<Pick<HaulagePosition, 'dice' | 'display' | 'roadWorks' | 'jams' | 'round'>> & {
  /** Player 1, who is in Aden unless told. */
  me?: Player;
  /** The other players: by default one, in Deal. */
  others?: Player[];
  pile?: string[];
  unused?: string[];
  /** The event cards to draw, top first. */
  deck?: string[];
};

/** A haulage game on the real engine that a test plays on, and may rearrange between decisions. */
class Yard {
  /** Everything that has happened since the last `play` began, as player 1 sees it. */
  log: ReturnType<Game<'haulage'>['events']> = [];

  constructor(public game: Game<'haulage'>) {}

  get now(): HaulagePosition {
    return this.game.position();
  }

  get me(): Trucker {
    return this.now.players[0];
  }

  get money(): number[] {
    return this.now.players.map(({ money }) => money);
  }

  /** The names of the house rules, and the cards, that took effect in the last `play`. */
  get fired(): string[] {
    return this.log.flatMap((it) => (it.type === 'ruleFired' ? it.rule : it.type === 'usedEvent' ? it.card : []));
  }

  play(...actions: string[]): this {
    this.log = actions.flatMap((action) => (this.game = this.game.apply(action)).events(1));
    return this;
  }

  /** Puts these dice in place of those rolled. */
  roll(...dice: number[]): this {
    this.game = this.game.rulebook.resume({ ...this.now, dice });
    return this;
  }

  /** The legal actions that begin so, without that beginning, sorted. */
  options(beginning = ''): string[] {
    const actions = this.game.actions().filter((action) => action.startsWith(beginning));
    return actions.map((action) => action.slice(beginning.length).trim()).sort();
  }

  refusal(action: string) {
    return this.game.refusal(action);
  }
}

/** A game at its very beginning. */
export async function newYard(rules: Rules | string = {}, players = 2, seed = 'yard'): Promise<Yard> {
  const rulebook = await Rulebook.open(
    await rulesFrom<'haulage'>(typeof rules === 'string' ? rules : yardRules(rules)),
  );
  onTestFinished(() => rulebook.close());
  return new Yard(rulebook.start({ players, seed }));
}

/** On another map, `usual` says where player 1 and the others stand, and what they hold, unless told. */
export async function yard(
  situation: Situation = {},
  rules: Rules | string = {},
  usual = { mine: 'Aden', theirs: 'Deal', contract: DA },
): Promise<Yard> {
  const { me = {}, others = [{}], pile = [], unused = [], deck = [], ...table } = situation;
  // A position may hold no more jams than its game's cards could have placed.
  const spare = table.jams ? '\n8x event "Spare" keep { place jam }' : '';
  const given = typeof rules === 'string' ? rules : { ...rules, events: (rules.events ?? '') + spare };
  const it = await newYard(given, others.length + 1);
  const { now } = it.play(...[me, ...others].map(() => `start at ${usual.mine}`));
  const players = [me, ...others].map(({ aboard = [], contracts = [usual.contract], ...trucker }, i) => ({
    ...now.players[i],
    money: it.game.rulebook.ruleset.settings.starting_money,
    space: i ? usual.theirs : usual.mine,
    contracts: [
      ...aboard.map((id) => ({ id, loadedIn: 1, open: true })),
      ...contracts.map((id) => ({ id, loadedIn: null, open: false })),
    ],
    ...trucker,
  }));
  const secrets = { ...now.secrets, pile, unused, events: deck };
  return new Yard(it.game.rulebook.resume({ ...now, display: [], players, secrets, ...table }));
}
