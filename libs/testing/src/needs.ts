/** Whether tests that need a program must skip. They say so; in CI, a missing program is a failure. */
export function lacks(program: string, found: string | undefined): boolean {
  if (found) return false;
  if (process.env.CI) throw new Error(`${program} is not installed, and CI may not skip its tests.`);
  console.warn(`${program} is not installed, so its tests are skipped.`);
  return true;
}
