// node precompile.mjs PYODIDE FOLDER: runs FOLDER/precompile.py in the Python that the browser will have.

import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [home, folder] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // so that two builds are alike
python.mountNodeFS("/bundles", folder);
python.runPython(python.FS.readFile("/bundles/precompile.py", { encoding: "utf8" }));
