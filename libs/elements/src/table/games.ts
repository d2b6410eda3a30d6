import type { EngineName } from '@roadbook/ruleset';
import type { GameModule } from './game-table';

const modules = {
  haulage: () => import('../haulage'),
  race: () => import('../race'),
};

export const gameModule = <E extends EngineName>(engine: E) =>
  modules[engine]() as Promise<unknown> as Promise<GameModule<E>>;
