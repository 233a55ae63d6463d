// Naming a choice of house rules. `options` is Python's description of them all.

/** The setting that `rules` give to one house rule. */
export function settingOf({ key, settings }, rules) {
  return settings.find(({ value }) => value === rules[key]) ?? settings[0];
}

/** "take exactly three; no last turn", or "the usual rules". */
export function nameRules(options, rules) {
  const chosen = options.map((option) => settingOf(option, rules));
  const labels = chosen.filter((setting, i) => setting !== options[i].settings[0]);
  return labels.map(({ label }) => label.toLowerCase()).join("; ") || "the usual rules";
}
