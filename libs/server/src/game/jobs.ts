/* All that needs a game's rules, as functions from plain data to plain data, so that any thread can run them. */
import type { Rulebook, Start, Thinking, Viewer } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import {
  actionsAt,
  gameAt,
  hasSecretsFor,
  snapshotAfter,
  startSnapshot,
  viewsAt,
  type Snapshot,
  type Words,
} from '@roadbook/runtime/snapshots';
import { mayAnswerAhead } from '@roadbook/protocol';
import { pageEvents, pageOf, type Excerpt, type Page } from './pages';
import { viewBytesOf, type Patches } from './patches';

export interface Played extends Omit<Snapshot, 'types'> {
  /** The actions, if the decision is one that can be answered ahead. */
  answers?: string[];
  endsAnswersAhead: boolean;
  /** The time that it takes to play this again. */
  ms: number;
}

/** What a step tells each viewer. A list begins with the spectators', which also holds for a player who has none. */
export interface Shown {
  patches: (string | undefined)[];
  pages: (Page | undefined)[];
  /** Whether the step answered a secret question. */
  wasSecret: boolean;
  /** Whether a view is now past its limit. */
  isTooLarge: boolean;
}

export interface Context {
  rulebook: Rulebook;
  patches: Patches;
}

function played(rulebook: Rulebook, play: () => Snapshot): Played {
  const began = performance.now();
  const { words, deciding, decision, result, final, log, events, types } = play();
  const answers = decision === 'bid' || decision === 'offer' ? actionsAt(rulebook, words) : undefined;
  const endsAnswersAhead = types.has('turn') || types.has('auctioned');
  const ms = performance.now() - began;
  return { words, deciding, decision, result, final, log, events, answers, endsAnswersAhead, ms };
}

export const jobs = {
  describe({ rulebook: { ruleset } }: Context, _: null) {
    const { title, engine, settings } = ruleset;
    return { json: JSON.stringify(ruleset), title, engine, fewestPlayers: settings.players.min };
  },

  start: ({ rulebook }: Context, start: Start) => played(rulebook, () => startSnapshot(rulebook, start)),

  viewBytes: ({ rulebook }: Context, words: Words) => viewBytesOf(viewsAt(rulebook, words)),

  /** An action that nobody is to be shown. */
  replay: ({ rulebook }: Context, { words, action }: { words: Words; action: string }) =>
    played(rulebook, () => snapshotAfter(rulebook, words, action)),

  act({ rulebook, patches: patcher }: Context, given: { words: Words; action: string; viewBytes: number }) {
    const after = played(rulebook, () => snapshotAfter(rulebook, given.words, given.action));
    const { patches, wasSecret, isTooLarge } = patcher.between(rulebook, given.words, after.words, given.viewBytes);
    const { log, events } = after;
    const latest = [{ log, from: Math.max(0, events - pageEvents), to: events }];
    const pages = patches.map((_, viewer) =>
      !viewer || hasSecretsFor(log, viewer) ? pageOf(rulebook, latest, viewer || null) : undefined,
    );
    return { played: after, shown: { patches, pages, wasSecret, isTooLarge } as Shown };
  },

  undo: ({ rulebook, patches }: Context, { before, after }: { before: Words; after: Words }): Shown => ({
    ...patches.between(rulebook, before, after, Infinity),
    pages: [{ json: '[]', count: 0 }],
  }),

  view: ({ rulebook }: Context, { words, viewer }: { words: Words; viewer: Viewer }) =>
    JSON.stringify(gameAt(rulebook, words).view(viewer)),

  page: ({ rulebook }: Context, { excerpts, viewer }: { excerpts: Excerpt[]; viewer: Viewer }) =>
    pageOf(rulebook, excerpts, viewer),

  mayAnswerAhead: ({ rulebook }: Context, { words, player }: { words: Words; player: number }) =>
    mayAnswerAhead(gameAt(rulebook, words).view(player), player),

  /** The bot is given its player's view, and no more. */
  think({ rulebook }: Context, { words, thinking }: { words: Words; thinking: Thinking }) {
    const game = gameAt(rulebook, words);
    return rulebook.think(game.view(game.deciding), thinking);
  },

  learn: ({ rulebook }: Context, players: number) => tuningOf(rulebook, players),

  anyAction({ rulebook }: Context, words: Words) {
    const actions = actionsAt(rulebook, words);
    return actions[Math.floor(Math.random() * actions.length)];
  },
};

export type JobName = keyof typeof jobs;
export type Given<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Done<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export const perform = <Name extends JobName>(context: Context, name: Name, given: Given<Name>) =>
  jobs[name](context, given as never) as Done<Name>;
