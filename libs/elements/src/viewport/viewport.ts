import type { Box, Point } from '@roadbook/art';
import type { Language } from '@roadbook/words';
import { viewportWords } from './words';
import { html, LitElement, type PropertyValues } from 'lit';
import { fullScreenIcon, icon } from '../base/icons';
import { Camera } from './camera';
import { isFullScreen, toggleFullScreen } from './full-screen';
import { watchGestures } from './gestures';
import { styles } from './styles';

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

const step = 1.5;
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};
const zoomKeys: Record<string, number> = { '+': step, '=': step, '-': 1 / step };

/** A window on a board. Its children are stretched over `box`, and inherit `--zoom`: the pixels for each unit. */
export class Viewport extends LitElement {
  static override styles = styles;
  static override properties = {
    box: { attribute: false },
    label: {},
    language: {},
    embedded: { type: Boolean },
    engaged: { state: true },
    words: { state: true },
  };

  declare box: Box;
  declare label: string;
  language: Language = 'en';
  /** On a page that scrolls, the wheel and a single finger are left to the page until the board is clicked or tapped, and again once the page scrolls. */
  embedded = true;
  /** What the full-screen button enlarges, if not the element whose shadow holds this one. */
  fullscreenTarget?: HTMLElement;

  private engaged = false;
  private words = viewportWords.en;
  private camera = new Camera();
  private attached?: AbortController;
  /** What was to be revealed while there was no window to measure. */
  private pendingReveal?: () => void;

  private get owner(): HTMLElement {
    return this.fullscreenTarget ?? ((this.getRootNode() as ShadowRoot).host as HTMLElement) ?? this;
  }

  private get holds(): boolean {
    return !this.embedded || this.engaged || isFullScreen(this.owner);
  }

  fit(): void {
    this.camera.fit();
    this.place(true);
  }

  /** Brings a point or a box into sight, at `zoom` pixels a unit or more if it then still fits. */
  reveal(target: Point | Box, zoom?: number): void {
    this.pendingReveal = this.measure() ? undefined : () => this.reveal(target, zoom);
    if (this.pendingReveal) return;
    this.camera.reveal({ width: 0, height: 0, ...target }, zoom);
    this.place(true);
  }

  /** Goes to `zoom` pixels a unit, and keeps what is under a pointer there. */
  zoomAt(event: Pointer, zoom: number): void {
    this.magnify(zoom / this.camera.zoom, this.pixelAt(event));
  }

  /** The point of the board under a pointer. */
  pointAt(event: Pointer): Point {
    const { left, top, width, height } = this.find('.sheet').getBoundingClientRect();
    const { box } = this;
    return {
      x: box.x + ((event.clientX - left) / width) * box.width,
      y: box.y + ((event.clientY - top) / height) * box.height,
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.attached = new AbortController());
    const sizes = new ResizeObserver(() => {
      this.place();
      this.pendingReveal?.();
    });
    sizes.observe(this);
    signal.addEventListener('abort', () => sizes.disconnect());
    const release = (event: Event) => (this.engaged &&= event.composedPath().includes(this.owner));
    document.addEventListener('pointerdown', release, { signal, capture: true });
    document.addEventListener('scroll', () => (this.engaged = false), { signal, capture: true });
    document.addEventListener('fullscreenchange', () => this.requestUpdate(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attached?.abort();
  }

  protected override firstUpdated(): void {
    watchGestures(this.find('.window'), {
      holds: () => this.holds,
      pixelAt: (event) => this.pixelAt(event),
      pan: (dx, dy) => this.pan(dx, dy, false),
      magnify: (factor, pixel) => this.magnify(factor, pixel),
      engage: () => (this.engaged = true),
      passed: (by) => {
        const note = this.find('.note');
        note.textContent = by === 'wheel' ? this.words.clickFirst : this.words.tapFirst;
        note.animate({ visibility: ['visible', 'visible'] }, 1500);
      },
    });
  }

  protected override updated(changed: PropertyValues): void {
    const { language } = this;
    if (changed.has('language')) {
      void viewportWords.in(language).then((words) => language === this.language && (this.words = words));
    }
    this.place(this.find('.sheet').classList.contains('gliding'));
    this.pendingReveal?.();
  }

  protected override render(): unknown {
    const { words } = this;
    const tool = (label: string, path: string, press: () => unknown, pressed?: boolean) =>
      html`<button
        type="button"
        ?data-repeats=${pressed === undefined}
        title=${label}
        aria-label=${label}
        .ariaPressed=${pressed?.toString() ?? null}
        @click=${press}
      >
        ${icon(path)}
      </button>`;
    return html`<div
        class="window"
        ?data-holds=${this.holds}
        tabindex="0"
        role="group"
        aria-label=${this.label}
        aria-describedby="keys"
        @keydown=${this.pressed}
        @focusin=${this.focused}
      >
        <div class="sheet"><slot></slot></div>
      </div>
      <p id="keys">${words.keys}</p>
      <p class="note" aria-hidden="true"></p>
      <div class="tools">
        ${[
          tool(words.zoomIn, 'M5 12h14M12 5v14', () => this.magnify(step)),
          tool(words.zoomOut, 'M5 12h14', () => this.magnify(1 / step)),
          tool(words.fit, 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14', () => this.fit()),
          tool(words.fullScreen, fullScreenIcon, () => this.enlarge(), isFullScreen(this.owner)),
        ]}
      </div>`;
  }

  private find(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  /** Measured afresh each time, since the page may have moved or scaled the element. */
  private pixelAt({ clientX, clientY }: Pointer): Point {
    const { left, top, width, height } = this.getBoundingClientRect();
    return { x: ((clientX - left) / width) * this.clientWidth, y: ((clientY - top) / height) * this.clientHeight };
  }

  private pan(dx: number, dy: number, glide: boolean): void {
    this.camera.pan(dx, dy);
    this.place(glide);
  }

  private magnify(factor: number, pixel?: Point): void {
    this.camera.magnify(factor, pixel);
    this.place(!pixel);
  }

  private async enlarge(): Promise<void> {
    await toggleFullScreen(this.owner);
    this.requestUpdate();
  }

  private pressed(event: KeyboardEvent): void {
    const { key } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape') return void (this.engaged = false);
    // On a piece, the arrows are the table's.
    if (key in arrows && event.target === event.currentTarget) this.pan(...arrows[key], true);
    else if (key in zoomKeys) this.magnify(zoomKeys[key]);
    else if (key === '0') this.fit();
    else return;
    event.preventDefault();
  }

  private focused(event: FocusEvent): void {
    const target = event.composedPath()[0] as Element;
    if (target === event.currentTarget || !target.matches(':focus-visible')) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    this.reveal(this.pointAt({ clientX: left + width / 2, clientY: top + height / 2 }));
  }

  private measure(): boolean {
    if (!this.hasUpdated) return false;
    const { clientWidth: width, clientHeight: height } = this.find('.window');
    if (!width || !height) return false;
    Object.assign(this.camera, { box: this.box, window: { width, height } });
    return true;
  }

  /** The sheet is resized, not scaled, so that it stays sharp and what is laid over it keeps its size in pixels. */
  private place(glide = false): void {
    if (!this.measure()) return;
    const { box, zoom } = this.camera;
    const corner = this.camera.toBoard({ x: 0, y: 0 });
    const sheet = this.find('.sheet');
    sheet.classList.toggle('gliding', glide);
    sheet.style.cssText = `--zoom:${zoom};width:${box.width * zoom}px;height:${box.height * zoom}px;transform:translate(${(box.x - corner.x) * zoom}px,${(box.y - corner.y) * zoom}px)`;
  }
}
