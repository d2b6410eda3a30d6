// A browser may refuse storage. Then the site keeps nothing, and still works.

/** `localStorage` lasts; `sessionStorage` belongs to one tab. */
type Shelf = 'localStorage' | 'sessionStorage';

export function recall(key: string, shelf: Shelf = 'localStorage'): string | null {
  try {
    return window[shelf].getItem(`roadbook.site.${key}`);
  } catch {
    return null;
  }
}

/** Whether the value was kept. */
export function remember(key: string, value: string, shelf: Shelf = 'localStorage'): boolean {
  try {
    window[shelf].setItem(`roadbook.site.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
