import type { Action } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { button } from '../../base/controls';
import type { Mechanics } from './model';
import { cardTabs, isKept } from './panels';

const questionMark = 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1m0 4v.5';

const heldCards = ({ view }: Mechanics) => (view.viewer && view.players[view.viewer - 1].cards) || [];

/** The game's actions, and those of the viewer's cards. */
function ownActions(model: Mechanics): Action[] {
  const ofCards = heldCards(model).flatMap(({ deck, card }) => model.card(deck, card)?.actions ?? []);
  return [...(model.ruleset.actions ?? []), ...new Set(ofCards)];
}

/** Out of turn, a price that must be worked out is not known. */
function priceOf({ prices, rules }: Mechanics, { name, costs = [] }: Action): string | undefined {
  if (!costs.length) return undefined;
  const known = prices.get(name) ?? (costs.every(({ amount }) => typeof amount === 'number') ? costs : undefined);
  return known && rules.price(known);
}

function actionButton(model: Mechanics, action: Action) {
  const { frame, rules } = model;
  const choice = frame.choices.find((it) => it.type === 'use' && it.label === action.name);
  const price = priceOf(model, action);
  const rule = `${rules.quoted(action.name)}: ${rules.action(action)}`;
  return html`<button
    type="button"
    part="button"
    class="own-action"
    title=${choice ? rule : `${frame.whyNot(`use ${action.name}`)} ${rule}`}
    aria-disabled=${choice ? nothing : 'true'}
    data-action=${choice?.text ?? nothing}
    ?data-suggested=${choice && choice.text === model.suggested}
    @click=${choice ? () => frame.act(choice.text) : nothing}
  >
    <bdi>${rules.name(action.name)}</bdi>${price && html` <small>${price}</small>`}
  </button>`;
}

/** A button for each action, and the viewer's kept cards. */
export function actionBar(model: Mechanics) {
  const { view, words } = model;
  const actions = ownActions(model);
  const kept = heldCards(model).filter((card) => isKept(model, card));
  if (!view.viewer || !view.round || !(actions.length + kept.length)) return nothing;
  const about = button({
    label: words.aboutActions,
    kind: 'tool',
    icon: questionMark,
    pressed: model.isOpen({ actions: true }),
    press: () => model.toggle({ actions: true }),
  });
  return html`<div class="own-actions" part="actions" role="group" aria-label=${words.actions}>
    ${actions.map((action) => actionButton(model, action))}${cardTabs(model, view.viewer, kept)}
    ${actions.length ? about : nothing}
  </div>`;
}

/** Each action beside what it does. */
export const actionList = (model: Mechanics) =>
  html`<div class="explained">
    ${ownActions(model).map(
      (action) =>
        html`${actionButton(model, action)}
          <p>
            ${model.rules.action(action)} ${action.says && html`<i class="muted">${model.rules.name(action.says)}</i>`}
          </p>`,
    )}
  </div>`;
