import type { Rulebook } from '@roadbook/runtime';
import { viewsAt, type Views, type Words } from '@roadbook/runtime/snapshots';
import { applyPatch, makePatch, type Patch } from '@roadbook/protocol';

/** A patch of `Views`, whose fields and whose number of players never change. */
interface Changes {
  shared?: { players?: Record<number, Patch> };
  own?: Record<number, { player?: Patch; actions?: Patch }>;
}

export const bytesOf = (json: unknown) => Buffer.byteLength(JSON.stringify(json));

/** No viewer's view is larger. */
export const viewBytesOf = ({ shared, own }: Views) => bytesOf(shared) + Math.max(...own.map(bytesOf));

/** Each viewer's patch for a step. What all may see is read and compared once, since that is most of a step's cost. */
export class Patches {
  private shown?: { words: Words; views: Views; mostBytes: number };

  /** `patches` has the JSON for a spectator, and then for each player whose patch is another. */
  between(rulebook: Rulebook, before: Words, after: Words, viewBytes: number) {
    const old = this.shown?.words === before ? this.shown : { views: viewsAt(rulebook, before), mostBytes: Infinity };
    const changes = makePatch(old.views, viewsAt(rulebook, after)) ?? {};
    const { shared = {}, own } = changes as Changes;
    const patches: (string | undefined)[] = [JSON.stringify(shared)];
    let grown = patches[0]!.length;
    old.views.own.forEach((_, i) => {
      const { player, actions } = own?.[i] ?? {};
      if (!player && !actions && !shared.players?.[i]) return void patches.push(undefined);
      const players = (player ?? shared.players) && { ...shared.players, [i]: player };
      grown += patches[patches.push(JSON.stringify({ ...shared, players, actions })) - 1]!.length;
    });

    // Reuses unchanged subtrees, to spare the garbage collector.
    const views = applyPatch(old.views, changes);
    // A view grows by its patch at most, so it is seldom measured. A character takes up to three bytes.
    const bound = old.mostBytes + 3 * grown;
    const mostBytes = bound > viewBytes ? viewBytesOf(views) : bound;
    this.shown = { words: after, views, mostBytes };
    return { patches, wasSecret: !!old.views.shared.prompt?.secret, isTooLarge: mostBytes > viewBytes };
  }
}
