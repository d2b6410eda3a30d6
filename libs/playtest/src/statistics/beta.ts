/* The beta distribution, from which both the exact interval of a share and Student's t follow. */

/** Stirling's series, which is good to ten digits from 10 on. */
function logGamma(x: number): number {
  if (x < 10) return logGamma(x + 1) - Math.log(x);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

/** The continued fraction of the incomplete beta function, by Lentz's method. */
function fraction(x: number, a: number, b: number): number {
  let [value, above, below] = [1, Infinity, 1];
  for (let step = 1; Math.abs(above * below - 1) > 1e-12; step++) {
    const m = step >> 1;
    const term = (x * (step % 2 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + step - 1) * (a + step));
    below = 1 / (1 + term * below || 1e-300);
    above = 1 + term / above || 1e-300;
    value *= above * below;
  }
  return value;
}

/** The value that a Beta(a, b) variable stays below with the given probability. */
export function betaQuantile(probability: number, a: number, b: number): number {
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  const distribution = (x: number) => {
    const front = Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta);
    // The fraction converges quickly on one side of the mean only; the other side is its mirror image.
    return x < (a + 1) / (a + b + 2) ? (front * fraction(x, a, b)) / a : 1 - (front * fraction(1 - x, b, a)) / b;
  };
  let [low, high] = [0, 1];
  while (high - low > 1e-9 * high && high > 1e-30) {
    const middle = (low + high) / 2;
    if (distribution(middle) < probability) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
