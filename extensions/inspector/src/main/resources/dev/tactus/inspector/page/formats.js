export function size(bytes) {
  if (bytes < 1000) {
    return `${Math.round(bytes)} B`;
  }
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A round figure, for a scale or a budget. */
export function roundDuration(micros) {
  const [value, unit] = micros < 1e3 ? [micros, "µs"] : micros < 1e6 ? [micros / 1e3, "ms"] : [micros / 1e6, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function percent(share) {
  return `${(100 * share).toFixed(3)}%`;
}
