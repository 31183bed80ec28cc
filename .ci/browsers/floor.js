// The oldest browsers that the pages work in, and whether they have a feature, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const FLOOR = { safari_ios: "15.4", chrome: "100", chrome_android: "100", firefox: "128" };

const isAfter = (version, floor) => version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) > 0;

function covers(entry, floor, prefix) {
  const { version_added: added, version_removed: removed } = entry;
  if (!added || entry.flags || entry.alternative_name || (entry.prefix && entry.prefix !== prefix)) return false;
  return !isAfter(added, floor) && (!removed || isAfter(removed, floor));
}

// The browsers that lack a feature, by name. One that the data does not know is taken to be old.
export function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? FLOOR : {})
    .filter(([browser, floor]) => ![support[browser]].flat().some((entry) => covers(entry, floor, prefix)))
    .map(([browser, floor]) => `${data.browsers[browser].name} ${floor}`);
}
