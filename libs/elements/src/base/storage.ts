/* A browser may forbid storage, or have no room left. Neither stops a game. */

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(`roadbook:${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(`roadbook:${key}`, text);
    return true;
  } catch {
    return false;
  }
}
