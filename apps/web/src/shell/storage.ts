/** This browser's storage. A browser that refuses it keeps nothing, and the site still works. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`roadbook.site.${key}`);
  } catch {
    return null;
  }
}

/** Whether the value was kept. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`roadbook.site.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
