import { count, list } from '@roadbook/words/haulage/en';
import { route, space } from '@roadbook/words/haulage/ids';

export const en = {
  pieces: 'Trucks and obstacles',
  truckAt: (who: string, id: string) => `${who} is at ${space(id)}.`,
  roadWorksAt: (id: string) => `Road works at ${space(id)}.`,
  jamAt: (id: string) => `Traffic jam at ${space(id)}.`,
  errands: 'Your errands',
  errand: (contract: string, loaded: boolean, city: string, steps?: number) =>
    `${route(contract)}: ${loaded ? 'unload' : 'load'} in ${city}${steps ? `, ${count(steps, 'step')} away` : ''}.`,
  roadsFrom: 'Roads from',
  road: (to: string, steps: number, events: number[]) =>
    `To ${to}: ${count(steps, 'step')}${events.length ? `, event at step ${list(events)}` : ''}`,
};
