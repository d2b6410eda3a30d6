import { Rulebook, randomSeed, type Position, type RecordedPlayer } from '@roadbook/runtime';
import type * as engine from '@roadbook/runtime';
import * as records from '@roadbook/runtime/record';
import { InputError, type EngineName, type Ruleset } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { narratorFor } from '@roadbook/words/narrator';
import { gameWords } from '@roadbook/words/game';
import { publicGame, type Game } from './game';

export interface StartOptions {
  /** How many, or who: the names go into the record. */
  players: number | readonly RecordedPlayer[];
  /** Any text. The same seed gives the same dice and decks; without one, the system makes one of 128 bits. */
  seed?: string;
}

async function rulebookOf<R extends Ruleset>(ruleset: R | undefined): Promise<Rulebook<R['engine']>> {
  if (!ruleset) throw new InputError('There are no rules to play by. If they come from compile, see its diagnostics.');
  return Rulebook.open(parseRuleset(ruleset) as R);
}

async function seated<E extends EngineName>(
  game: engine.Game<E>,
  seed: string,
  players?: readonly RecordedPlayer[],
): Promise<Game<E>> {
  players ??= Array.from({ length: game.players }, (_, i) => ({ name: gameWords.en.player(i + 1) }));
  return publicGame(game, { players, seed, narrator: await narratorFor(game.rulebook.ruleset, 'en') });
}

export async function startGame<R extends Ruleset>(
  ruleset: R | undefined,
  { players, seed = randomSeed() }: StartOptions,
): Promise<Game<R['engine']>> {
  const rulebook = await rulebookOf(ruleset);
  const named = typeof players === 'object' ? records.parsePlayers(players) : undefined;
  return seated(rulebook.start({ players: named?.length ?? (players as number), seed }), seed, named);
}

/** Plays on from any position. Such a game has no record, since it has no seed. */
export async function resumeGame<R extends Ruleset>(
  ruleset: R | undefined,
  position: Position<R['engine']>,
): Promise<Game<R['engine']>> {
  const rulebook = await rulebookOf(ruleset);
  const game = rulebook.resume(records.parsePosition(position, rulebook.ruleset));
  return seated(game, position.secrets.chance.key);
}

/** From a record's file, as text or bytes, or from its JSON. It is checked by playing it again. */
export async function openRecord(record: string | Uint8Array | object): Promise<Game> {
  const parsed = await records.readRecord(record);
  return seated(await records.openRecord(parsed), parsed.seed, parsed.players);
}
