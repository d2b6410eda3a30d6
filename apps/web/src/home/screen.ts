/** What a screen is given. Once the visitor has moved on, the signal is aborted and drawing does nothing. */
export interface ScreenContext {
  signal: AbortSignal;
  query: URLSearchParams;
  draw(content: unknown): void;
  setTitle(title?: string): void;
}

/** What it throws is shown in its place. */
export type Screen = (context: ScreenContext, name: string) => void | Promise<void>;

export const addressOf = (screen: string, name: string) => `#/${screen}/${encodeURIComponent(name)}`;
