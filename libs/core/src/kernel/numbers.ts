export function saturated(number: i64): i32 {
  return <i32>max(min(number, <i64>i32.MAX_VALUE), <i64>i32.MIN_VALUE);
}

export function sum(a: i32, b: i32): i32 {
  return saturated(<i64>a + b);
}

export function clamp(number: i32, least: i32, most: i32): i32 {
  return max(least, min(number, most));
}
