import { listSaves } from '@roadbook/elements/saved';

const ours = 'site-';

/** For the `save` attribute of a new table. */
export const newSaveName = () => ours + Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** The games begun on this site in this browser, the latest first. */
export const savedGames = () => listSaves((name) => name.startsWith(ours));
