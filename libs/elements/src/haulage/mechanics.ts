/* What the mechanics add to the haulage table: marks on the map and on cards, neutral pieces, and dice to pick. */
import { drawNeutralPiece, MapMarks, withMarks, withNames } from '@roadbook/art/mechanics';
import { css, html, nothing, svg } from 'lit';
import type { Frame, GameTable } from '../table/game-table';
import { Mechanics } from '../table/mechanics/model';
import { drawn, face } from '../table/mechanics/pictures';
import { spotButtons } from '../table/mechanics/spots';
import { withMechanics } from '../table/mechanics/table';
import { openTable as openPlainTable } from '.';
import { contractCard, eventCard } from './cards';
import { dieFace } from './dice';
import type { TableModel } from './model';

const styles = css`
  .spots {
    --spot: clamp(22px, 40px * var(--zoom), 52px);
    --forbidden-spot: clamp(14px, 20px * var(--zoom), 30px);
  }
  /* Chips are read while a place is picked, so they lie over its ring, and shrink less than the map. */
  .above {
    z-index: 2;
  }
  .chips > g > g > g {
    scale: clamp(1, 0.75 / var(--zoom), 1.7);
  }
  .targets:not(.spots) {
    z-index: 3;
  }
  .table:has([data-place], .own-window) button.flash {
    display: none;
  }
  .answers .dice {
    flex: 1 0 100%;
    justify-content: center;
    gap: 14px;
    .die[aria-disabled] {
      color: #26221c;
    }
  }
  .own-cards {
    display: none;
  }
  /* A wide table has room for the designer's cards below the others. */
  @container table (width >= 1080px) {
    .hand:has(.own-cards) {
      overflow-y: auto;
      .tray.tray {
        height: auto;
      }
    }
    .own-cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
      gap: 8px;
      padding: 0 10px 10px;
      button {
        padding: 0;
        border: 0;
        background: none;
        font-weight: 400;
      }
      svg {
        width: 100%;
        border-radius: 6px;
        box-shadow: 0 1px 3px #0005;
      }
    }
  }
`;

/** Without auctions a contract's prices mean nothing, so a window shows its head alone, and leaves the map in sight. */
const withoutPrices = css`
  .faces .face[data-deck='contracts'],
  .offer .card > [role='group'] {
    display: block;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 126 / 100;
    overflow: clip;
    border-radius: 6px;
    box-shadow: 0 1px 3px #0005;
  }
  .faces .face[data-deck='contracts'][data-action] {
    box-shadow: 0 0 0 2px #1f9150;
  }
  @container table (width >= 1080px) {
    .own-window:has([data-deck='contracts']) {
      --face: 126px;
      position: relative;
      grid-area: window;
      inset: auto;
      max-width: none;
      max-height: none;
      margin: 4px;
      box-shadow: none;
    }
  }
`;

/** The dice during a question, which may be about them. */
function diceToPick(model: TableModel, mechanics: Mechanics) {
  const { view, words, frame } = model;
  const picks = mechanics.answers('die');
  if (!view.dice.length || (view.driven && !picks.length) || mechanics.answers('deck').length) return nothing;
  const die = (value: number, i: number) => {
    const pick = picks.find(({ target }) => target.die === i + 1);
    return html`<button
      class="die"
      aria-label=${words.die(value)}
      aria-disabled=${pick ? nothing : 'true'}
      data-action=${pick?.text ?? nothing}
      ?data-next=${!!pick}
      ?data-suggested=${pick && pick.text === mechanics.suggested}
      @click=${pick ? () => frame.act(pick.text) : nothing}
    >
      ${dieFace(model, value)}
    </button>`;
  };
  return html`<div class="dice">${view.dice.map(die)}</div>`;
}

function overlay({ view, chart, ruleset, look }: TableModel, marks: MapMarks) {
  const player = view.viewer ?? view.active;
  const pieces = Object.entries(view.pieces ?? {}).map(([name, space], i) => {
    const { x, y } = chart.pointOf(space);
    // It stands a little aside, so that a truck on its space does not hide it.
    return svg`<g class="neutral" data-piece=${name} .style=${`translate:${x + 11 + 5 * i}px ${y - 13}px`}>
      <g class="piece">${drawn([name], () => drawNeutralPiece(withNames(ruleset, look), name))}</g>
    </g>`;
  });
  const box = `0 0 ${chart.width} ${chart.height}`;
  return html`<svg class="overlay" viewBox=${box} aria-hidden="true">${drawn([], () => marks.badges)}</svg>
    <svg class="overlay above" viewBox=${box} aria-hidden="true">
      <g class="chips">${drawn([JSON.stringify(view.places), player], () => marks.draw(view.places, player))}</g>
      ${pieces}
    </svg>`;
}

function ownCards(mechanics: Mechanics) {
  const { viewer, players } = mechanics.view;
  const cards = (viewer && players[viewer - 1].cards) || [];
  const show = () => mechanics.toggle({ cardsOf: viewer! });
  return cards.length
    ? html`<div class="own-cards">
        ${cards.map((card) => html`<button @click=${show}>${face(mechanics, card)}</button>`)}
      </div>`
    : nothing;
}

export async function openTable(frame: Frame<'haulage'>): Promise<GameTable> {
  const table = await openPlainTable(frame);
  const { model } = table;
  const { chart } = model;
  const ruleset = withNames(model.ruleset, model.look);
  const marks = new MapMarks(chart, ruleset);
  const mechanics: Mechanics = await Mechanics.open(frame, {
    box: { x: 0, y: 0, width: chart.width, height: chart.height },
    fingerZoom: 0.8,
    pointOf: (place) => (chart.spaces.indexOf.has(place) ? chart.pointOf(place) : marks.pointOf(place)),
    forbiddenPlaceOf(choice) {
      if (!('space' in choice) || ('die' in choice && choice.die !== model.draft.steps)) return undefined;
      const leadsThere = (it: (typeof model.choices)[number]) =>
        'space' in it && it.space === choice.space && (!('die' in it) || it.die === model.draft.steps);
      return model.choices.some(leadsThere) ? undefined : choice.space;
    },
    face: (deck, card) => (deck === 'events' ? eventCard(model, card) : contractCard(model, card)),
    task() {
      const { decision, script, deciding, range } = model.view;
      if (decision === 'freeDrive' && script?.player && script.player !== deciding)
        return mechanics.words.tasks.push(frame.nameOf(script.player), range);
      const why = !model.may('drive').length && mechanics.whyForbidden(({ type }) => type === 'drive');
      return why ? `${why} ${table.task()}` : undefined;
    },
    beforeAnswers: () => diceToPick(model, mechanics),
    hasWindow: () => !!(model.draft.window ?? model.draft.fork),
    closeWindow: () => void Object.assign(model.draft, { window: undefined, fork: undefined }),
  });
  let chips: string | undefined;

  model.overlay = () => [overlay(model, marks), spotButtons(mechanics)];
  model.whyForbidden = (steps) => mechanics.whyForbidden((it) => 'die' in it && it.die === steps);
  return withMechanics(
    {
      ...table,
      styles: css`
        ${table.styles}${styles}${ruleset.settings.auctions ? css`` : withoutPrices}
      `,
      changed() {
        const counters = model.view.cardCounters?.contracts ?? {};
        if (chips !== (chips = JSON.stringify(counters)))
          model.marked = (face, card) => withMarks(face, ruleset, card, 'bids' in card ? counters[card.id] : undefined);
        table.changed();
      },
      hand: () => [table.hand(), ownCards(mechanics)],
    },
    mechanics,
  );
}
