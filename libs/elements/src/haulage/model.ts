import type { SvgNode } from '@roadbook/art';
import type { Chart, Look } from '@roadbook/art/haulage';
import type { HaulageChoice, HaulageView, Trucker } from '@roadbook/runtime';
import { shortestRoute, type Card, type Contract, type EventCard, type HaulageRuleset } from '@roadbook/ruleset';
import type { HaulageWords } from '@roadbook/words/haulage';
import type { Button } from '../base/controls';
import type { Frame } from '../table/game-table';

export type ChoiceOf<Type extends HaulageChoice['type']> = Extract<HaulageChoice, { type: Type }>;

/** What the player has chosen so far, on the way to an action. */
export interface Draft {
  /** A place among the dice, and the number that it counts as. */
  die?: number;
  steps?: number;
  /** The die was taken up for the player, since all show the same. */
  automatic?: boolean;
  /** The window that has been opened over the map. */
  window?: 'display' | 'buy' | 'play' | 'load' | 'unload';
  /** A stop that can be reached in more than one way. */
  fork?: string;
  /** The action that a hint points to. */
  suggested?: string;
}

/** What every part of the haulage table works from. */
export class TableModel {
  draft: Draft = {};
  /** The contract under the pointer or the focus, and the card that was pressed. */
  pointed?: string;
  pressed?: { key: string; contract?: string };

  /** What `mechanics.ts` adds: a layer on the map, the rule that forbids a drive, and marks on a card. */
  declare overlay?: () => unknown;
  declare whyForbidden?: (steps: number) => string | undefined;
  /** Cards are drawn again when this is replaced. */
  marked: (face: SvgNode, card: Card) => SvgNode = (face) => face;

  private readonly contracts: Map<string, Contract>;
  private readonly events: Map<string, EventCard>;

  constructor(
    readonly frame: Frame<'haulage'>,
    readonly words: HaulageWords,
    readonly look: Look,
    readonly chart: Chart,
  ) {
    this.contracts = new Map(this.ruleset.contracts.map((card) => [card.id, card]));
    this.events = new Map(this.ruleset.events.map((card) => [card.id, card]));
  }

  get ruleset(): HaulageRuleset {
    return this.frame.scene.rulebook.ruleset;
  }

  get view(): HaulageView {
    return this.frame.scene.view;
  }

  get choices(): HaulageChoice[] {
    return this.frame.choices;
  }

  /** The viewer, unless that is a spectator. */
  get mine(): Trucker | undefined {
    const { viewer, players } = this.view;
    return viewer ? players[viewer - 1] : undefined;
  }

  contract(id: string): Contract {
    return this.contracts.get(id)!;
  }

  event(id: string): EventCard {
    return this.events.get(id)!;
  }

  /** The legal actions of one type. */
  may<Type extends HaulageChoice['type']>(type: Type): ChoiceOf<Type>[] {
    return this.choices.filter((choice): choice is ChoiceOf<Type> => choice.type === type);
  }

  /** What a button needs to take a choice. If there is none, it says why the attempt is refused. */
  taking(choice: HaulageChoice | undefined, attempt = ''): Pick<Button, 'action' | 'whyNot' | 'press'> {
    const { frame } = this;
    return choice
      ? { action: choice.text, press: () => frame.act(choice.text) }
      : { whyNot: frame.whyNot(attempt), press: () => undefined };
  }

  /** The spaces of a shortest way, both ends included; empty if there is none. */
  route(from: string, to: string): string[] {
    const { spaces } = this.chart;
    const route = shortestRoute(spaces, spaces.indexOf.get(from)!, spaces.indexOf.get(to)!);
    return (route ?? []).map((space) => spaces.list[space].id);
  }

  /** The viewer's contracts, each with the city where it is next needed. */
  errands(): { contract: Contract; loaded: boolean; city: string }[] {
    return (this.mine?.contracts ?? []).map(({ id, loadedIn }) => {
      const contract = this.contract(id!);
      return { contract, loaded: loadedIn !== null, city: loadedIn === null ? contract.from : contract.to };
    });
  }

  choose(change: Draft): void {
    this.draft = { ...this.draft, ...change };
    this.frame.moveOn();
  }

  point(contract?: string): void {
    this.pointed = contract;
    this.frame.redraw();
  }
}
