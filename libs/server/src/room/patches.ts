import type { Game, Viewer, Views } from '@roadbook/runtime';
import { applyPatch, makePatch, type Patch } from '@roadbook/protocol';

/** A patch of `Views`, whose fields and whose number of players never change. */
interface Changes {
  shared?: { players?: Record<number, Patch> };
  own?: Record<number, { player?: Patch; actions?: Patch }>;
}

/** Each viewer's patch for a step. What all may see is read and compared once, since that is most of a step's cost. */
export class Patches {
  private shown?: { game: Game; views: Views };

  between(before: Game, after: Game): (viewer: Viewer) => Patch {
    const old = this.shown?.game === before ? this.shown.views : before.views();
    const changes = makePatch(old, after.views()) ?? {};
    // Reuses unchanged subtrees, to spare the garbage collector.
    this.shown = { game: after, views: applyPatch(old, changes) };

    const { shared = {}, own } = changes as Changes;
    return (viewer) => {
      if (!viewer) return shared as Patch;
      const { player, actions } = own?.[viewer - 1] ?? {};
      const players = (player ?? shared.players) && { ...shared.players, [viewer - 1]: player };
      return Object.assign({}, shared, { players, actions }) as Patch;
    };
  }
}
