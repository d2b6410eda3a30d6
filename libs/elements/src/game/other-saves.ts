/* Saves that are not simply the game that a table asks for. Most tables have none, and never load this. */
import type { Ruleset } from '@roadbook/ruleset';
import { shippedNames, shippedRuleset } from '@roadbook/shipped';
import type { Language } from '@roadbook/words';
import { fingerprint, type GameRequest } from './request';
import type { Save, SavedGame } from './saved';
import { savedWords } from './words';

/** Whether today's JSON says all that the stored does. A later release compiles the same text to more fields. */
function holdsAll(today: unknown, stored: unknown): boolean {
  if (!today || !stored || typeof stored !== 'object') return today === stored;
  if (Array.isArray(stored) && stored.length !== (today as unknown[]).length) return false;
  return Object.entries(stored).every(([key, value]) => holdsAll((today as Record<string, unknown>)[key], value));
}

/** Whether a game that was saved with another fingerprint is what is asked for all the same. */
export const fits = ({ record }: SavedGame, { ruleset, seats, seed }: GameRequest) =>
  !!ruleset &&
  (!seed || seed === record.seed) &&
  holdsAll(
    [ruleset, seats],
    [{ ...record.ruleset, format: ruleset.format }, record.players.map(({ bot }) => bot ?? null)],
  );

/** Today's rules of the shipped game that a save was begun as, for a table that has only the save's name. */
export async function shippedRulesOf({ setup, record }: SavedGame): Promise<Ruleset | undefined> {
  const seats = record.players.map(({ bot }) => bot ?? null);
  const shipped = shippedNames.find((name) => fingerprint([[name, ''], seats, '']) === setup);
  return shipped ? shippedRuleset(shipped) : undefined;
}

/** Why none of these was resumed, and what to tell a player who gets a new game. `refusal` is a replay's fault. */
export async function whyNotResumed(saves: Save[], language: Language, refusal?: string) {
  const words = await savedWords.in(language);
  const unreadable = saves.find(({ game }) => !game);
  const fault = refusal ?? (unreadable && (unreadable.newer ? words.newerSave : words.damagedSave));
  if (fault) return { fault, notice: `${words.cannotResume} ${fault}` };
  return saves.some(({ game }) => !game!.unplayed && !game!.record.result) ? { notice: words.otherSave } : {};
}
