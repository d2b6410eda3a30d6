import { list, steps } from '@roadbook/words/haulage/de';
import { route, space } from '@roadbook/words/haulage/ids';
import type { en } from './en';

export const de: typeof en = {
  pieces: 'Lkw und Hindernisse',
  truckAt: (who, id) => `${who} steht auf ${space(id)}.`,
  roadWorksAt: (id) => `Baustelle auf ${space(id)}.`,
  jamAt: (id) => `Stau auf ${space(id)}.`,
  errands: 'Deine Fahrten',
  errand: (contract, loaded, city, away) =>
    `${route(contract)}: in ${city} ${loaded ? 'entladen' : 'laden'}${away ? `, ${steps(away)} entfernt` : ''}.`,
  roadsFrom: 'Straßen ab',
  road: (to, length, events) =>
    `Nach ${to}: ${steps(length)}${events.length ? `, Ereignis auf Feld ${list(events)}` : ''}`,
};
