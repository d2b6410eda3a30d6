import { hasMechanics } from '@roadbook/ruleset';
import { summarize, type Chapter } from '@roadbook/words/summary';
import { html, nothing, render } from 'lit';
import { language, icon, printInBrowser } from '@roadbook/shell';
import { words } from '../../words';
import { pitchOf, type Offer } from '../catalogue';
import { scene } from '../scenes';

async function print({ ruleset }: Offer, button: HTMLButtonElement): Promise<void> {
  const say = (text: string) => render(text, button.parentElement!.querySelector<HTMLElement>('[role=status]')!);
  say(words.setUp.printing);
  try {
    await printInBrowser(ruleset);
    say('');
  } catch (error) {
    say((error as Error).message);
  }
}

/** The game's picture, and what is special about this version of it. */
export async function aboutGame(offer: Offer) {
  const { name, shipped, ruleset } = offer;
  // The last chapter lists every setting, which the form beside this does too.
  const chapters = (await summarize(ruleset, language)).slice(0, -1);
  const listOf = ({ lines }: Chapter) =>
    html`<ul>
      ${lines.map(({ name, text }) => html`<li>${name && html`<strong>${name}.</strong>`} ${text}</li>`)}
    </ul>`;
  const special = hasMechanics(ruleset)
    ? chapters.map(
        (chapter) =>
          html`<details>
            <summary>${chapter.heading}</summary>
            ${listOf(chapter)}
          </details>`,
      )
    : chapters.map(
        (chapter) =>
          html`<h2>${chapter.heading}</h2>
            ${listOf(chapter)}`,
      );
  return html`<div class="about">
    ${scene(ruleset)}
    <p>${pitchOf(offer)}</p>
    ${special}
    <div class="ways">
      ${shipped ? html`<a class="button" href="studio.html#from=${name}">${icon('pencil')}${words.setUp.edit}</a>` : nothing}
      <button @click=${({ currentTarget }: Event) => print(offer, currentTarget as HTMLButtonElement)}>
        ${icon('print')}${words.setUp.print}
      </button>
      <span role="status"></span>
    </div>
  </div>`;
}
