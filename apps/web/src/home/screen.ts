/** What a screen is given. Once the visitor has moved on, the signal is aborted and drawing does nothing. */
export interface Stage {
  signal: AbortSignal;
  query: URLSearchParams;
  draw(content: unknown): void;
  entitle(title?: string): void;
}

/** What it throws is shown in its place. */
export type Screen = (stage: Stage, name: string) => void | Promise<void>;

export const addressOf = (screen: string, name: string) => `#/${screen}/${encodeURIComponent(name)}`;
