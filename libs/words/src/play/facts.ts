import { effectsIn, hasMechanics, powersOf, spacesOf, type Ruleset } from '@roadbook/ruleset';

/** What a game has, so that its rules leave out the rest. */
export function factsOf(ruleset: Ruleset) {
  const effects = effectsIn(ruleset);
  const does = (...names: string[]) => effects.some((effect) => 'do' in effect && names.includes(effect.do));
  const haulage = ruleset.engine === 'haulage' ? ruleset : undefined;
  const tiles = ruleset.engine === 'race' ? ruleset.tiles : [];
  const events = haulage?.events.length ? spacesOf(haulage.board).list.some(({ kind }) => kind === 'event') : false;
  return {
    ownRules: hasMechanics(ruleset) || ruleset.rules.length > 0,
    setUpRules: ruleset.rules.some(({ on }) => on === 'setup'),
    actions: powersOf(ruleset).some(({ actions }) => actions?.length),
    decks: !!ruleset.decks?.length,
    counters: !!ruleset.counters?.length,
    freeDrives: does('driveUpTo', 'pushUpTo', 'goTo', 'goThere'),
    claims: does('claim'),

    eventCards: !!haulage?.events.length,
    eventSpaces: events,
    trailers: !!haulage?.trailers.length,
    oneWay: !!haulage?.board.roads.some(({ oneWay }) => oneWay),
    roadWorks: !!haulage?.settings.road_works || does('moveRoadWorks'),
    jams: does('placeJam'),

    stations: tiles.some(({ kind }) => kind === 'station'),
    monuments: tiles.some(({ monument }) => monument),
    obstacles: ruleset.engine === 'race' && ruleset.board.blocked.length > 0,
  };
}

/** A game, and what the rules of play are made from. */
export type Rulebook<Game extends Ruleset> = Omit<Game, 'market'> & {
  has: ReturnType<typeof factsOf>;
  /** The sentence for a setting. */
  setting(name: keyof Game['settings']): string;
  ending: string;
  market: string | false;
};

type Sentence = string | false;

/** Each chapter's heading and its paragraphs. A sentence that does not apply is `false`. */
export type Outline = [heading: string, ...paragraphs: (Sentence | Sentence[])[]][];
