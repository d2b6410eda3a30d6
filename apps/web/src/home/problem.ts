import { html, nothing } from 'lit';
import { words } from '../words';

export const problem = (message: string) =>
  html`<div class="page problem">
    <h1>${words.failed}</h1>
    ${fault(message)}
    <a class="button" href="#/">${words.backHome}</a>
  </div>`;

/** Errors in a rule file come with their line and a caret, which need a fixed pitch. */
export const fault = (message: string) =>
  message
    ? html`<p class="fault ${message.includes('\n') ? 'excerpt' : ''}" role="alert" tabindex="0">${message}</p>`
    : nothing;
