import type { Design } from '@roadbook/lang/editor';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';
import type { Snippets } from './editor/snippets';
import type { BoardEditor, DeckSheet, FaceOf, NextStep } from './engine-parts';
import { haulageDecks } from './haulage/decks';
import { nextStep } from './haulage/next-step';
import { haulageSnippets } from './haulage/snippets';
import { raceDecks } from './race/decks';
import { raceSnippets } from './race/snippets';
import type { Workspace } from './workspace';

/** What the studio asks of an engine. */
interface StudioEngine<E extends EngineName> {
  board(workspace: Workspace): Promise<BoardEditor>;
  /** By the name of a built-in deck. */
  faces(ruleset: RulesetOf<E>): Promise<Record<string, FaceOf>>;
  decks: Record<string, DeckSheet>;
  snippets(ruleset: RulesetOf<E>): Snippets;
  /** A `sound` game has no errors. */
  nextStep?(design: Design, sound: boolean): NextStep | undefined;
}

const engines: { [E in EngineName]: StudioEngine<E> } = {
  haulage: {
    board: async (workspace) => new (await import('./haulage/map-editor')).MapEditor(workspace),
    faces: async (ruleset) => (await import('./haulage/faces')).facesOf(ruleset),
    decks: haulageDecks,
    snippets: haulageSnippets,
    nextStep,
  },
  race: {
    board: async (workspace) => new (await import('./race/table-editor')).TableEditor(workspace),
    faces: async (ruleset) => (await import('./race/faces')).facesOf(ruleset),
    decks: raceDecks,
    snippets: raceSnippets,
  },
};

export const engineOf = <E extends EngineName>({ engine }: { engine: E }): StudioEngine<E> => engines[engine];
