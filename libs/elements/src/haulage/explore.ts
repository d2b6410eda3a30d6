import { exploreWords, type ExploreWords } from './explore-words';
import { html, nothing } from 'lit';
import type { TableModel } from './model';

/** The board in words: where everything stands, how far the errands are, and the roads from any place. */
export class Explorer {
  private chosen?: string;

  private constructor(
    private readonly model: TableModel,
    private readonly words: ExploreWords,
  ) {}

  static async open(model: TableModel): Promise<Explorer> {
    return new Explorer(model, await exploreWords.in(model.frame.language, model.ruleset));
  }

  render() {
    const { model } = this;
    const { view, frame, ruleset, mine } = model;
    const words = this.words;
    const list = (items: unknown[]) =>
      html`<ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>`;
    const places = ruleset.board.places.map(({ name }) => name).sort(new Intl.Collator(frame.language).compare);
    const here = this.chosen ?? mine?.space ?? places[0];
    const go = (space: string) => {
      this.chosen = space;
      frame.root.getElementById('roads-from')!.focus();
      frame.redraw();
    };
    const errands = model.errands().map(({ contract, loaded, city }) => {
      const steps = mine!.space ? Math.max(0, model.route(mine!.space, city).length - 1) : undefined;
      return words.errand(contract.id, loaded, city, steps);
    });
    const pieces = [
      ...view.players.flatMap(({ space }, i) => (space ? words.truckAt(frame.nameOf(i + 1), space) : [])),
      ...(view.roadWorks ? [words.roadWorksAt(view.roadWorks)] : []),
      ...view.jams.map(({ space }) => words.jamAt(space)),
    ];
    return html`<div class="stack prose">
      ${
        pieces.length
          ? html`<h2>${words.pieces}</h2>
              ${list(pieces)}`
          : nothing
      }
      ${
        errands.length
          ? html`<h2>${words.errands}</h2>
              ${list(errands)}`
          : nothing
      }
      <label class="row">
        <b>${words.roadsFrom}</b>
        <select id="roads-from" @change=${({ target }: Event) => go((target as HTMLSelectElement).value)}>
          ${[...new Set([...places, here])].map(
            (space) => html`<option value=${space} .selected=${space === here}>${model.words.space(space)}</option>`,
          )}
        </select>
      </label>
      ${this.roadsFrom(here).map(({ to, text }) => html`<button class="road" @click=${() => go(to)}>${text}</button>`)}
    </div>`;
  }

  /** Each way from a space to the next place, with the steps at which event spaces lie. */
  private roadsFrom(space: string): { to: string; text: string }[] {
    const { chart, ruleset } = this.model;
    const { list, indexOf, chains } = chart.spaces;
    const from = indexOf.get(space)!;
    return chains
      .flatMap((chain, road) => (ruleset.board.roads[road].oneWay ? [chain] : [chain, chain.toReversed()]))
      .filter((chain) => chain.slice(0, -1).includes(from))
      .map((chain) => {
        const ahead = chain.slice(chain.indexOf(from) + 1).map((index) => list[index]);
        const events = ahead.flatMap(({ kind }, i) => (kind === 'event' ? [i + 1] : []));
        const to = ahead.at(-1)!.id;
        return { to, text: this.words.road(to, ahead.length, events) };
      });
  }
}
