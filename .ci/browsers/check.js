// Names each use of a feature that the oldest supported browsers lack, in the files given.

import { readFileSync } from "node:fs";
import { extname } from "node:path";

import { ALLOWED, ALLOWED_IN_LIBRARIES, FOR_SCRIPTS, FOR_STYLES, INSTEAD } from "./advice.js";
import { lacking } from "./floor.js";
import { usedInScript } from "./scripts.js";
import { usedInStyles } from "./styles.js";
import { usedInTemplate } from "./templates.js";

const KINDS = {
  ".css": [usedInStyles, FOR_STYLES],
  ".js": [usedInScript, FOR_SCRIPTS],
  ".html": [usedInTemplate, "Use something older."],
};

function* faultsIn(file) {
  const [usedIn, advice] = KINDS[extname(file)];
  try {
    for (const [line, name, feature] of usedIn(readFileSync(file, "utf8"))) {
      const browsers = lacking(feature);
      const allowed = [name, name.split(": ")[0]].some((each) => Object.hasOwn(ALLOWED, each));
      if (!browsers.length || allowed || (file.endsWith(".min.js") && ALLOWED_IN_LIBRARIES.includes(name))) continue;
      yield `${file}:${line}: ${name} is not in ${browsers.join(", ")}. ${INSTEAD[name] ?? advice}`;
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    yield `${file}: ${error.message}. Keep to the syntax of ES2022.`;
  }
}

const faults = new Set(process.argv.slice(2).flatMap((file) => [...faultsIn(file)]));
for (const fault of faults) console.log(fault);
if (faults.size) console.log("If a browser loses nothing that matters without it, add it to ALLOWED in .ci/browsers/advice.js.");
process.exitCode = faults.size ? 1 : 0;
