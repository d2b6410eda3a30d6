import type { Theme } from '@roadbook/ruleset';
import type { Language } from '../section';

/** After these, "drive" is a noun. */
const beforeNouns = ['a', 'each', 'the', 'your', 'their', 'own', 'whose'];

/** Each theme's words for those of trucks. A German noun keeps its gender, so that the sentence round it stays right. */
// prettier-ignore
export const themeWords: Record<Theme, Record<Language, Record<string, string>>> = {
  trucks: { en: {}, de: {} },
  ships: {
    en: {
      truck: 'ship', trucks: 'ships', trailer: 'barge', trailers: 'barges', road: 'route', roads: 'routes',
      'road works': 'shoals', 'traffic jam': 'storm', waybill: 'manifest',
      drive: 'sail', drives: 'sails', drove: 'sailed', driven: 'sailed', driving: 'sailing',
      ...Object.fromEntries(beforeNouns.map((word) => [`${word} drive`, `${word} voyage`])),
    },
    de: {
      Lkw: 'Frachter', 'deines Lkw': 'deines Frachters', Anhänger: 'Leichter', Anhängern: 'Leichtern',
      Straße: 'Route', Straßen: 'Routen', Baustelle: 'Sandbank', Stau: 'Sturm',
    },
  },
  trains: {
    en: {
      truck: 'train', trucks: 'trains', trailer: 'wagon', trailers: 'wagons', road: 'line', roads: 'lines',
      'road works': 'track works', 'traffic jam': 'red signal',
      ...Object.fromEntries(beforeNouns.map((word) => [`${word} drive`, `${word} run`])),
    },
    de: {
      Lkw: 'Güterzug', 'deines Lkw': 'deines Güterzugs', Anhänger: 'Güterwagen', Anhängern: 'Güterwagen',
      ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((count) => [`${count} Lkw`, `${count} Güterzüge`])),
      'Lkw und Marker': 'Güterzüge und Marker', 'Lkw und Hindernisse': 'Güterzüge und Hindernisse',
      Straße: 'Strecke', Straßen: 'Strecken', Stau: 'Signalausfall',
    },
  },
};
