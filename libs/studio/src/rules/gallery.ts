import { Recipe, type Blank, type Design } from '@roadbook/lang/editor';
import { icon, language } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { showDialog, type Dialog } from '../dialog';
import { input, labelled, select } from '../fields';
import { once } from '../tool';
import { hand, numberName } from '../words';
import type { Workspace } from '../workspace';
import { newErrors } from './new-errors';
import type { ManualRecipe } from './recipes';

const say = hand.recipes;

async function load(): Promise<ManualRecipe[]> {
  const recipes = (await (await fetch('recipes.json')).json()) as ManualRecipe[];
  if (language === 'en') return recipes;
  const { recipesDe, sectionsDe } = await import('../words/recipes-de');
  return recipes.map((recipe) => {
    const [title, about] = recipesDe[recipe.title];
    return { ...recipe, title, about, section: sectionsDe[recipe.section] };
  });
}

function blankField(blank: Blank, all: Blank[], redraw: () => void) {
  const { owner, sort, value, options, note } = blank;
  const fill = (value: string) => ((blank.value = value), redraw());
  if (sort === 'number') return labelled(input, numberName(owner, note), value, fill, { number: true });
  const number = all.slice(0, all.indexOf(blank) + 1).filter((other) => other.owner === owner).length;
  const label = `${numberName(owner)}${all.some((it) => it !== blank && it.owner === owner) ? ` ${number}` : ''}: ${say.blanks[sort]}`;
  return labelled(
    select,
    label,
    value,
    options.map(({ value, name }) => [value, name]),
    fill,
  );
}

/** The manual's recipes, each fitted to this game. */
export async function showGallery(workspace: Workspace, design: Design): Promise<void> {
  const all = await load().catch(() => workspace.frame.tell(say.failed));
  if (!all) return;
  const entries = all
    .filter(({ engine }) => engine === design.game.engine)
    .map((entry) => ({ ...entry, recipe: new Recipe(entry.text, design), fault: '' }));
  let sought = '';
  let busy = false;

  async function add(entry: (typeof entries)[number], { close, redraw }: Dialog) {
    if (busy) return;
    busy = true;
    const changes = entry.recipe.changes(entry.title);
    entry.fault = (await newErrors(workspace, changes)).errors.join(' ');
    if (!entry.fault && (await workspace.change(...changes))) {
      close();
      workspace.frame.tell(say.done(entry.title));
    }
    busy = false;
    redraw();
  }

  function card(entry: (typeof entries)[number], dialog: Dialog) {
    const { title, about, recipe, fault } = entry;
    const ready = recipe.blanks.every(({ value }) => value);
    return html`<li ?hidden=${!fits(entry)}>
      <h4>${title}</h4>
      <p>${about}</p>
      ${
        recipe.added
          ? html`<p class="added">${icon('fine')}${say.added}</p>`
          : ready
            ? html`<div class="pair">
                  ${recipe.blanks.map((blank) => blankField(blank, recipe.blanks, dialog.redraw))}
                </div>
                ${fault ? html`<p class="banner" role="alert">${say.clash} <span lang="en">${fault}</span></p>` : nothing}
                <button class="go" aria-label=${say.add(title)} @click=${once(() => add(entry, dialog))}>
                  ${icon('add')}${hand.add}
                </button>`
            : html`<p class="aside">${say.needsMore}</p>`
      }
    </li>`;
  }

  const fits = ({ title, about }: ManualRecipe) => `${title} ${about}`.toLowerCase().includes(sought);
  const sections = [...new Set(entries.map(({ section }) => section))];
  showDialog(
    say.title,
    (dialog) =>
      html`<div class="gallery">
        ${sections.map((name) => {
          const own = entries.filter(({ section }) => section === name);
          return html`<h3 ?hidden=${!own.some(fits)}>${name}</h3>
            <ul>
              ${own.map((entry) => card(entry, dialog))}
            </ul>`;
        })}
        ${entries.some(fits) ? nothing : html`<p class="empty">${say.none}</p>`}
      </div>`,
    {
      full: true,
      bar: ({ redraw }) =>
        html`<input
          type="search"
          aria-label=${say.search}
          placeholder=${say.search}
          @input=${({ target }: Event) => ((sought = (target as HTMLInputElement).value.trim().toLowerCase()), redraw())}
        />`,
    },
  );
}
