// Plain objects that are used as maps.

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value Parsed JSON.
 * @param {(item: any) => boolean} valid
 */
export function isRecordOf(value, valid) {
  return isRecord(value) && Object.values(value).every(valid);
}

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {(key: string, value: Value) => boolean} keep
 */
export function filterRecord(record, keep) {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => keep(key, value)));
}
