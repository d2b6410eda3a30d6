import { chartOf, lookOf } from '@roadbook/art/haulage';
import type { HaulageView } from '@roadbook/runtime';
import { haulageWords } from '@roadbook/words/haulage';
import { html, nothing } from 'lit';
import type { Frame, GameTable } from '../table/game-table';
import { onDemand } from '../table/on-demand';
import { bidName } from './auction';
import { eventCard } from './cards';
import { controls } from './controls';
import { playerPanel, statusBar } from './dashboard';
import { TableModel } from './model';
import { dieFor, onlyDie, tumble } from './dice';
import { taskOf, tipsOf } from './guidance';
import { Hand } from './hand';
import { MapView } from './map';
import { outcomeOf } from './outcome';
import { styles } from './styles';
import { targetsOf } from './targets';
import { FloatingWindow } from './window';
import { windowOf } from './windows';

// prettier-ignore
const handles = [
  'start', 'drive', 'roadWorks', 'jam', 'move', 'load', 'unload', 'buy', 'sell', 'play', 'auction', 'discard', 'bid',
  'pass', 'end',
] as const;

export async function openTable(frame: Frame<'haulage'>): Promise<GameTable & { model: TableModel }> {
  const { language, scene } = frame;
  const { ruleset } = scene.rulebook;
  const look = await lookOf(ruleset, language);
  const model = new TableModel(
    frame,
    await haulageWords.in(language, ruleset),
    look,
    await chartOf(ruleset.board, { look }),
  );
  const map = new MapView(model);
  const hand = new Hand(model, (id) => map.revealRoute(id));
  const window = new FloatingWindow(model);
  const explorer = onDemand(frame, async () => {
    const explorer = await (await import('./explore')).Explorer.open(model);
    return () => explorer.render();
  });
  const inPlay = onDemand(frame, async () => (await import('./in-play')).cardsInPlay.bind(null, model));
  let rolled = false;
  let view: HaulageView | undefined;
  /** The event card that has just turned up. It lies on the map until its owner's next turn but one, or a press. */
  let turnedUp: { card: string; turns: number } | undefined;

  const putAway = () => {
    turnedUp = undefined;
    frame.redraw();
  };
  const closeOnEscape = (event: Event) => (event as KeyboardEvent).key === 'Escape' && windowOf(model)?.close?.();
  frame.root.addEventListener('keydown', closeOnEscape);
  const choiceOf = (action: string) => frame.choices.find(({ text }) => text === action)!;

  return {
    model,
    styles,
    handles,
    changed() {
      if (view === model.view) return;
      const before = view;
      view = model.view;
      // The display stays open while others play.
      const browsing =
        model.draft.window === 'display' &&
        !before?.actions.length &&
        !view.actions.length &&
        !view.auction &&
        !frame.scene.handOver;
      model.draft = { ...onlyDie(model), window: browsing ? 'display' : undefined };
      model.pointed = undefined;
      hand.changed();
      map.changed();

      const { fresh } = frame.scene;
      rolled = fresh.some(({ type }) => type === 'rolled');
      if (
        before?.actions.length ||
        (turnedUp && (turnedUp.turns -= fresh.filter(({ type }) => type === 'turn').length) < 0)
      )
        turnedUp = undefined;
      for (const event of fresh)
        if ((event.type === 'drewEvent' || event.type === 'usedEvent') && event.card)
          turnedUp = { card: event.card, turns: 1 };
    },
    drawn() {
      map.drawn();
      if (rolled) tumble(model);
      rolled = false;
    },
    task: () => taskOf(model),
    tips: () => tipsOf(model),
    status: () => statusBar(model),
    board: () =>
      html`${map.render()}
      ${turnedUp && !targetsOf(model).length ? html`<button class="flash card" @click=${putAway}>${eventCard(model, turnedUp.card)}</button>` : nothing} `,
    window: () => window.render(windowOf(model)),
    hand: () => hand.render(),
    controls: () => controls(model),
    player: (player) => playerPanel(model, hand, player),
    explore: explorer,
    outcome: () => outcomeOf(model),
    close: () => frame.root.removeEventListener('keydown', closeOnEscape),
    panels: () => [{ id: 'cards', title: model.words.inPlay, render: inPlay }],
    describe(action) {
      const choice = choiceOf(action);
      return choice.type === 'bid' ? bidName(model, choice.bid) : undefined;
    },
    suggest(suggested) {
      const choice = choiceOf(suggested);
      model.draft = { suggested, ...(choice.type === 'drive' && dieFor(model, choice.die)) };
      if ('space' in choice) map.reveal([choice.space]);
    },
  };
}
