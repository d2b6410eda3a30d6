import { html, nothing, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { main } from '@roadbook/shell';
import { words } from '../words';
import { examples, themeStyle } from './examples';

const { gallery } = words;

async function copy(button: HTMLButtonElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = gallery.copied;
  } catch {
    // Over plain HTTP there is no clipboard to write to.
    getSelection()?.selectAllChildren(button.previousElementSibling!);
    button.textContent = gallery.select;
  }
  setTimeout(() => (button.textContent = gallery.copy), 2500);
}

/** Tags, attributes and quoted values each get a colour. */
const coloured = (text: string) =>
  text.split(/(<\/?[\w-]+|(?<!-)>|"[^"]*"|[\w-]+(?==))/).map((piece, i) => {
    const kind = /^[<>]/.test(piece) ? 'tag' : piece.startsWith('"') ? 'value' : 'attribute';
    return i % 2 ? html`<span class=${kind}>${piece}</span>` : piece;
  });

const code = (title: string, text: string) =>
  html`<div class="code" role="group" aria-label=${gallery.codeOf(title)}>
    <pre><code>${coloured(text)}</code></pre>
    <button
      aria-live="polite"
      .textContent=${gallery.copy}
      @click=${({ target }: Event) => copy(target as HTMLButtonElement, text)}
    ></button>
  </div>`;

const step = (title: string, text: string) =>
  html`<li>
    <h2>${title}</h2>
    ${code(title, text)}
  </li>`;

function example(name: keyof typeof examples) {
  const [title, text] = gallery.examples[name];
  return html`<section class="example ${name}">
    <div>
      <h2>${title}</h2>
      <p>${text}</p>
      ${code(title, name === 'theme' ? `${themeStyle}\n${examples.theme}` : examples[name])}
    </div>
    ${name === 'online' ? nothing : html`<div class="live">${unsafeHTML(examples[name])}</div>`}
  </section>`;
}

document.title = `${words.gallery.name} · Roadbook`;
render(
  html`<div class="page gallery">
    <h1>${gallery.heading}</h1>
    <p class="lead">${gallery.lead}</p>
    <section class="from-studio">
      <div>
        <h2>${gallery.studio.heading}</h2>
        <p>${gallery.studio.text}</p>
      </div>
      <a class="button primary" href="studio.html">${gallery.studio.open}</a>
    </section>
    <p>${gallery.terminal}</p>
    <ol class="steps">
      ${step(gallery.files, 'roadbook embed my-site/roadbook')}
      ${step(gallery.script, '<script type="module" src="roadbook/roadbook.js"></script>')}
    </ol>
    <p class="bundler">${gallery.bundler}: <code>import 'roadbook/elements'</code></p>
    ${(Object.keys(examples) as (keyof typeof examples)[]).map(example)}
  </div>`,
  main,
);
