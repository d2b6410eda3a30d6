import { isDeepStrictEqual } from 'node:util';
import { openRecord } from '@roadbook/runtime/record';
import type { Guest } from '@roadbook/testing/guest';

export interface Audit {
  confirmed: number;
  /** Confirmed, but not at its place in the record. */
  lost: number;
  /** A person's, in the record, but not confirmed to them at that place. */
  extra: number;
  /** Clients whose last view is not the one that the record gives. */
  astray: number;
}

/** Holds a finished game's record against what its two people were told, and adds to the report. */
export async function audit(guests: Guest[], report: Audit) {
  const { record } = await guests[0].client.request('record', {});
  const ended = await openRecord(record);
  // The start is step 1, so the action after step N is the Nth.
  const unclaimed = guests.map(({ confirmed }) => [...confirmed]);
  let game = ended.rulebook.start({ players: 3, seed: record.seed });
  record.actions.forEach((action, i) => {
    const own = unclaimed[game.deciding! - 1];
    const forced = game.actions().join() === 'pass';
    if (own?.[0]?.step === i + 1 && own[0].action === action) own.shift();
    else if (own && !forced) report.extra++;
    game = game.apply(action);
  });
  report.confirmed += guests.flatMap(({ confirmed }) => confirmed).length;
  report.lost += unclaimed.flat().length;
  report.astray += guests.filter(({ view, game }) => {
    return !isDeepStrictEqual(
      [view, game.log],
      JSON.parse(JSON.stringify([ended.view(view.viewer), ended.history(view.viewer)])),
    );
  }).length;
  ended.rulebook.close();
}
