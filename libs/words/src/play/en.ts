import { courseOf, type HaulageRuleset, type RaceRuleset, type Ruleset } from '@roadbook/ruleset';
import type { Outline, Rulebook } from './facts';

const setUpRules = 'Then each player in turn follows the house rules for when you begin the game.';

const ownRules = ({ has }: Pick<Rulebook<Ruleset>, 'has'>): Outline[number] => [
  'Reading this game’s own rules',
  has.ownRules &&
    'The chapters below win over those above. Rules that apply at the same moment are followed in the order printed, and then those on your cards. What a rule or card does sets off no other rule.',
  has.ownRules && 'A round is one turn for each player. The first player has seat 1, the next seat 2, and so on.',
  has.decks &&
    'Shuffle each of the game’s own decks before you begin, and lay out its row if it has one. Its cards are drawn only when a rule says so, and each says at its top when it takes effect.',
  has.counters && 'Keep each counter on its track, on its sheet, or with its chips. It never leaves its range.',
  has.claims && 'Mark a place that you claim with one of your flags.',
];

function haulage(game: Rulebook<HaulageRuleset>): Outline {
  const { settings, has, setting } = game;
  const { auctions, road_works, dice, trucks_per_space } = settings;
  const markers = [has.roadWorks && 'the road works', has.jams && 'a traffic jam'].filter(Boolean).join(' or ');
  const deeds = [
    'drive once',
    'load',
    'unload',
    has.trailers && 'buy or sell trailers',
    (has.eventCards || has.decks) && 'play cards that you have kept',
    has.actions && 'use actions',
  ];
  return [
    [
      'The game',
      [
        'You drive a truck, and carry goods from city to city. A contract says where to fetch how many goods, where to bring them, and what that pays.',
        setting('players'),
        settings.teams > 0 && setting('teams'),
      ],
    ],
    [
      'Set-up',
      ['Everyone takes a truck and its card.', setting('starting_money'), 'Keep all money on the ledger.'],
      ['Shuffle the contracts.', setting('private_contracts'), setting('open_hands')],
      [
        setting('public_contracts'),
        'Count it off, face down, and turn up its top cards in a row: this is the display.',
        setting('display'),
        'Put the other contracts aside, face down. A card or rule that draws a contract takes it from those.',
      ],
      [has.eventCards && 'Shuffle the event cards.', has.trailers && 'Lay the trailers out, face up.'],
      ['Draw lots for who begins. Going clockwise, everyone puts their truck on the board.', setting('start_on')],
      has.setUpRules && setUpRules,
    ],
    [
      'Your turn',
      [setting('dice'), setting('die_sides'), setting('wild_high_die')],
      `Then do any of these, in any order: ${deeds.filter(Boolean).join(', ')}. When you are done, it is the turn of the player on your left.`,
    ],
    [
      'Driving',
      [
        `Go as many spaces as ${dice > 1 ? 'your' : 'the'} die shows. A city or a junction is one space. You may not turn back, nor end where you began.`,
        has.oneWay && 'Follow the arrows on a one-way road.',
        setting('moving'),
      ],
      ['You may pass other trucks.', setting('trucks_per_space'), !!markers && `Nobody enters or crosses ${markers}.`],
      [
        'A stop that uses the whole die is exact.',
        `In a city it brings ${auctions ? 'an auction' : 'a new contract'}${has.eventSpaces ? ', and on a triangle an event card' : ''}.`,
      ],
      [
        setting('stop_short'),
        settings.stop_short !== 'anywhere' &&
          `You are held up by ${markers && `${markers}, by `}the end of the road, or by ${trucks_per_space > 1 ? 'a full space' : 'a truck'} where your last point would land. You then stop on the last space before it that has room.`,
        'A short stop brings nothing.',
      ],
      road_works &&
        'After driving a 1, put the road works on another empty space outside the cities, before anything else. If your truck cannot drive at all, you may still spend a 1 on that.',
      has.jams && 'A traffic jam goes on any empty space, a city too, and stays until your next turn begins.',
      has.freeDrives && 'A move by a card or a rule brings nothing, and leaves you your own drive.',
    ],
    [
      'Freight',
      [
        'In a contract’s first city, load all of its goods if they fit, and lay it face up beside your truck’s card. In its destination, unload them and take the payout. Nothing is loaded in passing, and you may have any number of contracts under way.',
        setting('truck_capacity'),
      ],
      has.trailers && [
        'A trailer adds to that.',
        setting('trade_trailers'),
        'You sell the smallest first, never one that your load needs, and not in a turn in which you bought one. At the end it is worth nothing.',
      ],
      `A payment can put you in debt, and then you cannot ${auctions ? 'bid or ' : ''}buy.`,
    ],
    [
      auctions ? 'Auctions' : 'New contracts',
      `After an exact stop in a city, ${auctions ? 'put any displayed contract up for auction' : 'take any displayed contract for free'}, or discard the leftmost. You may load and unload first. Close the gap, and refill the display at its right end from the pile.`,
      auctions &&
        'Bidding starts on your left, and you speak last. A player bids one of the contract’s five red prices, or passes for good. Others must outbid the standing bid, and you need only match it. Nobody bids more than they have.',
      auctions &&
        'When all others have passed, the holder of the bid pays it and takes the contract. If nobody bids, it is yours for free, and you cannot refuse it.',
    ],
    [
      'Event cards',
      has.eventCards &&
        'A card says at its top when it takes effect: at once, on your next delivery, or when you play it in a turn of your own. Then it leaves the game.',
    ],
    [
      'The end',
      game.ending,
      [settings.unfinished_penalty > 0 && setting('unfinished_penalty'), setting('round_limit')],
    ],
    ownRules(game),
  ];
}

function race(game: Rulebook<RaceRuleset>): Outline {
  const { settings, has, setting } = game;
  const { rows, columns } = courseOf(game);
  const ahead = has.monuments || has.stations;
  return [
    [
      'The game',
      [
        'You race across the table, on roads that you lay as you go. Laying tiles earns the gas and speed that driving spends.',
        setting('players'),
        settings.teams > 0 && setting('teams'),
      ],
      [
        `The course has ${rows} rows of ${columns} cells, each the size of a tile. It runs from the start edge at row 0 to the finish edge.`,
        has.obstacles && 'Nothing is built on an obstacle.',
      ],
    ],
    [
      'Set-up',
      [
        'Everyone takes a car, a dashboard and a set of tiles. Gas and speed begin at 0.',
        setting('max_gas'),
        setting('max_speed'),
      ],
      [
        'One Start/Finish tile of your set is your Start, and the other is a Finish.',
        setting('finish_tile'),
        'Shuffle all other tiles of the sets in play into one deck.',
        has.stations && setting('extra_stations'),
      ],
      'Flick for who begins: everyone names a strength from 1 to 20, adds two dice of 4 sides, and takes away 5. Whoever is closest to 16 without going over begins, and a tie is flicked again. Play goes clockwise.',
      'The first player lays their Start, with their car, in the middle of row 0. Each next player adds theirs at either end of the row, with a spacer between. The extra Start goes at the end opposite the last player’s.',
      ['Everyone draws three tiles plus one for each player, and at least six. Hands are secret.', game.market],
      has.setUpRules && setUpRules,
    ],
    [
      'Your turn',
      ['Draw: say how many tiles, and then take them.', setting('max_draw')],
      'Place any number of tiles. Add each one’s value to your gas or to your speed. It also counts towards your points.',
      settings.planning_area > 0 && [
        'Plan: lay tiles face up in front of you. You can place them from there in a later turn.',
        setting('planning_area'),
      ],
      ['Discard.', setting('hand_limit'), 'You may discard more, planned tiles too, but never a Start/Finish tile.'],
      'Drive, or stay.',
      has.stations && 'Instead of all that, you may take a gas station from the supply, unless you hold one.',
      settings.pit_stop > 0 && [
        'If you placed nothing in your last turn, you may make a pit stop instead of all that.',
        setting('pit_stop'),
      ],
      has.actions && 'You may use an action whenever you may place tiles or drive.',
    ],
    [
      'Placing a road',
      [
        'Turn the tile as you like. Road meets road, blank meets blank, and at least one road must join a neighbour’s.',
        setting('surfaces_must_match'),
        'A road may run off the table, except over the finish edge. Two roads on one tile do not meet.',
      ],
      [
        'You may cover a road tile that has no car on it.',
        setting('covering_scores'),
        'It then costs a penalty: its value, which counts as 1 at least, plus that of the tile under it.',
      ],
    ],
    [
      'Building ahead',
      ahead && [setting('look_ahead'), 'Measure straight out, over empty cells.'],
      has.monuments &&
        'A monument’s first piece reserves its whole footprint: lay its template there. That keeps off the first two rows and the last, touches no other monument, and has no road pointing into it. Anyone may add a piece of the same kind. Each scores its value, and the last the bonus too.',
      has.stations &&
        'A station need not join a road. The first of the game has the value 1, the second 2, and so on. End a drive on one, and you fill either gas or speed to the top.',
    ],
    [
      'Discards and penalties',
      'A discarded tile is offered round the table, starting on your left. If the first player takes it, you pay nothing. If the second does, your penalty is 1, if the third 2, and so on. If nobody does, it is 1 for each other player.',
      'A penalty comes off gas and speed at once, as far as they reach, split as you like. All of it counts against your points.',
    ],
    [
      'Driving',
      [
        'You may use anybody’s roads.',
        setting('gas_per_tile'),
        setting('gravel_cost'),
        setting('paved_cost'),
        setting('highway_cost'),
      ],
      'To leave a tile by the side you came in, first pay its speed again. Leaving your Start is free.',
      ['You can pass another car only on a straight, and you cannot stop there.', setting('passing_cost')],
      has.freeDrives && 'A move by a card or a rule costs nothing, and never ends on a Finish.',
    ],
    [
      'When tiles run out',
      'The discards become the new deck. If there are none, you draw from the table: lift a Start or a road tile with no car on it, from the lowest row that has one. If you lack a Start/Finish tile, a free Start comes first.',
      'Nobody has two Start/Finish tiles. Shuffle a second one back, and draw another tile.',
    ],
    [
      'The end',
      game.ending,
      settings.usual_ending && [
        setting('early_finish'),
        setting('winner'),
        settings.winner === 'best_score' && 'A tie goes to the fewest penalty points, and then to the earlier finish.',
      ],
      setting('round_limit'),
    ],
    ownRules(game),
  ];
}

export const en = { haulage, race };
