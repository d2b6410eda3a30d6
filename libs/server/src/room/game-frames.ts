/* Views, patches and events come as JSON from whichever thread made them, and are not parsed again. */
import type { Viewer } from '@roadbook/runtime';
import { Declined, type Fields } from '@roadbook/protocol';
import { eventsBefore, excerptsOf } from '../game/game';
import type { Shown } from '../game/jobs';
import type { Runner } from '../game/runner';
import type { Entry } from './entries';
import { mayUndo, type RoomState } from './state';

export type Known = Fields<'enter'>['known'];

/** The length of a client's log, and how many of the game's events lie in it or before it. */
interface Had {
  kept?: number;
  events: number;
}

export const nothingHad: Had = { kept: 0, events: 0 };

/** The events that a client has still hold if it is the same game and the same seat, with no undo since. */
export function hadBy(known: Known, state: RoomState, viewer: Viewer): Had {
  if (!known?.events || known.viewer !== viewer || known.rules !== state.rules) return nothingHad;
  let step = state.step;
  for (let move = state.lastMove; step > known.step && move?.action; move = move.before) step--;
  if (step !== known.step) return nothingHad;
  return { kept: known.events, events: eventsBefore(state.game!, state.step - step) };
}

const optional = (name: string, value: unknown) => (value === undefined ? '' : `,"${name}":${JSON.stringify(value)}`);

function standing(state: RoomState, viewer: Viewer): string {
  const left = state.deadline === null ? undefined : Math.max(0, state.deadline - Date.now());
  return `"step":${state.step}${optional('canUndo', mayUndo(state, viewer) || undefined)}${optional('left', left)}`;
}

const pageFor = (runner: Runner, { rulebook, game }: RoomState, viewer: Viewer, from: number, to: number) =>
  runner.run(rulebook, 'page', { excerpts: excerptsOf(game!, from, to), viewer });

/** Without `had`, the view alone. */
export async function gameFrame(runner: Runner, state: RoomState, viewer: Viewer, had?: Had): Promise<string> {
  const { now, step } = state.game!;
  const from = had?.events ?? step.events;
  const [view, { json, count }] = await Promise.all([
    runner.run(state.rulebook, 'view', { words: now.words, viewer }),
    pageFor(runner, state, viewer, from, step.events),
  ]);
  const earlier = step.events - count;
  const start = earlier > from ? `,"kept":0,"earlier":${earlier}` : optional('kept', had?.kept);
  return `{"type":"game",${standing(state, viewer)},"view":${view}${start},"events":${json}}`;
}

export function stepFrame(
  before: RoomState,
  state: RoomState,
  entry: Entry & { type: 'acted' | 'undone' },
  { patches, pages, wasSecret }: Shown,
  viewer: Viewer,
): string {
  const { now, step } = state.game!;
  const { json, count } = pages[viewer ?? 0] ?? pages[0]!;
  const what =
    entry.type === 'undone'
      ? optional('undone', before.game!.now.events)
      : optional('action', viewer === entry.player || !wasSecret ? entry.action : undefined) +
        optional('earlier', count < now.events ? step.events - count : undefined);
  const patch = patches[viewer ?? 0] ?? patches[0];
  return `{"type":"step",${standing(state, viewer)},"player":${entry.player}${what},"patch":${patch},"events":${json}}`;
}

/** The fields of the answer to `history`. */
export async function historyFields(runner: Runner, state: RoomState, viewer: Viewer, before: number) {
  if (!state.game) throw new Declined('notNow');
  const to = Math.min(before, state.game.step.events);
  const { json, count } = await pageFor(runner, state, viewer, 0, to);
  return `"earlier":${to - count},"events":${json}`;
}
