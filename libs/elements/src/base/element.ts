import { InputError } from '@roadbook/ruleset';
import { languageOf, type Language } from '@roadbook/words';
import { tableWords, type TableWords } from '../table/words';
import { html, LitElement, type CSSResult, type CSSResultGroup, type PropertyValues } from 'lit';
import { controls } from './controls';
import { theme } from './theme';

/** The `lang` in force at an element, looking out through shadow roots. */
function langAt(element: Element): string | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host && langAt(host));
}

/** What all the elements share: the theme, the language, loading when an attribute changes, and showing a fault. */
export abstract class RoadbookElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls];

  language: Language = 'en';
  words: TableWords = tableWords.en;

  /** The properties whose change calls for another `load`. Add `language` if it does too. */
  protected abstract readonly loadsOn: readonly string[];

  private loading?: AbortController;
  private loaded = false;
  private problem?: string;
  private watcher?: MutationObserver;

  /** Gets what the attributes ask for. The signal aborts when they change again, or the element is removed. */
  protected abstract load(signal: AbortSignal): Promise<void>;

  /** What to show once loaded. */
  protected abstract content(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.watcher = new MutationObserver((changes) => {
      if (changes.some(({ type }) => type !== 'attributes')) this.reload();
      else void this.loadWords();
    });
    this.watcher.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ['lang'] });
    this.watcher.observe(this.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watcher?.disconnect();
    // An element that is only moved is back before this runs, and carries on.
    queueMicrotask(() => this.isConnected || this.reload());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.loadsOn.some((name) => changed.has(name))) this.reload();
    if (this.loading || !this.isConnected) return;
    const { signal } = (this.loading = new AbortController());
    this.loadWords()
      .then(() => (signal.aborted ? undefined : this.load(signal)))
      .then(
        () => {
          this.loaded ||= !signal.aborted;
          this.requestUpdate();
        },
        (error: unknown) => signal.aborted || this.fail(error),
      );
  }

  protected override render(): unknown {
    const { problem, words } = this;
    const inside = problem
      ? html`<div class="message" part="error" role="alert"><strong>${words.cannotShow}</strong>${problem}</div>`
      : this.loaded
        ? this.content()
        : html`<div class="message muted" role="status">${words.loading}</div>`;
    return html`<div class="root" lang=${this.language}>${inside}</div>`;
  }

  /** Shows what went wrong in place of the content, and tells the page. */
  fail(error: unknown): void {
    this.loading?.abort();
    this.problem = this.explain(error);
    this.fire('roadbook-error', { message: this.problem });
    this.requestUpdate();
  }

  protected explain(error: unknown): string {
    if (error instanceof InputError) return error.message;
    if (!globalThis.WebAssembly || error instanceof WebAssembly.CompileError) return this.words.noWasm;
    return this.words.unexpected(error instanceof Error ? error.message : String(error));
  }

  fire(type: `roadbook-${string}`, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Adds styles that were loaded on demand, and returns what takes them away again. */
  adopt({ styleSheet }: CSSResult): () => void {
    const root = this.shadowRoot!;
    const others = () => root.adoptedStyleSheets.filter((sheet) => sheet !== styleSheet);
    root.adoptedStyleSheets = [...others(), styleSheet!];
    return () => (root.adoptedStyleSheets = others());
  }

  /** Drops what was loaded. The next update loads again, if the element is on a page. */
  protected reload(): void {
    this.loading?.abort();
    this.loading = this.problem = undefined;
    this.loaded = false;
    this.requestUpdate();
  }

  private async loadWords(): Promise<void> {
    const wanted = () => languageOf(langAt(this));
    const language = wanted();
    const words = await tableWords.in(language);
    if (language !== wanted() || language === this.language) return;
    const before = this.language;
    Object.assign(this, { language, words });
    this.requestUpdate('language', before);
  }
}
