import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import type { Choice, Position } from '@roadbook/runtime';
import type { Match } from '../harness';
import { comparable, stateOf, type State } from './state';

/** Goes through a match decision by decision, and holds the core to what the oracle expects at each. */
export class Follower {
  private at = 0;

  constructor(private readonly match: Match) {}

  get game() {
    return this.match.games[this.at];
  }

  get position(): Position {
    return this.match.positions[this.at];
  }

  /** Those of the last action that was taken. */
  get events() {
    return this.game.events(null);
  }

  get state(): State {
    return stateOf(this.position, this.game.rulebook.ruleset);
  }

  agree(core: unknown, oracle: unknown, about: string): void {
    const lately = this.match.actions.slice(Math.max(this.at - 3, 0), this.at).join(', ');
    deepStrictEqual(core, oracle, `The core and the oracle differ on ${about} at ${this.at}, after: ${lately}`);
  }

  /** For the engine's own questions, where the oracle does not know whether there is an answer. */
  isAt(state: State, player: number, decision: string): boolean {
    const { game } = this;
    return (
      game.deciding === player &&
      game.decision === decision &&
      isDeepStrictEqual(comparable(this.state), comparable(state))
    );
  }

  expect(state: State, player: number | null, decision: string): void {
    const { game, position } = this;
    this.agree([game.deciding, game.decision], [player, decision], `who decides what (${position.prompt?.effect})`);
    this.agree(comparable(this.state), comparable(state), 'the position');
  }

  /** Gives what was chosen. `look` may first check the choices. */
  decide(state: State, player: number, decision: string, look?: (choices: Choice[]) => void): Choice {
    this.expect(state, player, decision);
    const choices = this.game.rulebook.choices(this.game.view(player));
    look?.(choices);
    const action = this.match.actions[this.at++];
    return choices.find(({ text }) => text === action)!;
  }
}
