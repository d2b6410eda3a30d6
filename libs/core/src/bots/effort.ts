/* A measure of the bots' work that is the same on any machine. One unit is a plain decision of greedy's. */

export let effort: f64 = 0;

/** In whole 256ths, so that a difference does not depend on what was spent before. */
export function spend(units: f32): void {
  effort += ceil(units * 256) / 256;
}
