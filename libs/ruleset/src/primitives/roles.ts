import type { Context } from './context';

interface RoleRow {
  also?: readonly string[];
  needs?: readonly Context[];
  several?: true;
  help: string;
}

/** Who a rule can aim at. One that begins with `a` is picked: by the player, or with `a random` by chance. */
// prettier-ignore
export const roles = {
  'a rival': { needs: ['player'], help: 'Another player who is no partner. The player picks.' },
  'a random rival': { needs: ['player'], help: 'A rival, picked by chance.' },
  'each rival': { needs: ['player'], several: true, help: 'All other players who are no partners.' },
  'a partner': { needs: ['player'], help: 'Another player of the same team. The player picks.' },
  'each partner': { needs: ['player'], several: true, help: 'All other players of the same team.' },
  'a player': { needs: ['player'], help: 'Anyone, the player too. The player picks.' },
  'a random player': { help: 'Anyone, picked by chance.' },
  everyone: { also: ['each player'], several: true, help: 'All players.' },
  'the leader': { help: 'The player of the best `rank`, and nobody in a tie.' },
  'the last': { help: 'The player of the worst `rank`, and nobody in a tie.' },
  'the owner': { needs: ['spot'], help: 'Whoever has claimed the place at hand.' },
  'the next player': { needs: ['player'], help: 'The one after the player, in turn order.' },
  'the active player': { help: 'The player whose turn it is, and nobody in a `round` rule.' },
  'seat N': { help: 'The player in that place of the turn order, counted from 1.' },
  me: { help: 'The player whose rule, card or action this is.' },
} as const satisfies Record<string, RoleRow>;

export type RoleName = keyof typeof roles;
