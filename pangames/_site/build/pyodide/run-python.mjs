// Runs a script in Pyodide: node run-python.mjs PYODIDE WORK. The script is WORK/main.py.
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [pyodide, work] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
  const python = await loadPyodide({ indexURL: pyodide, env: { PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/mounted", work);
  python.runPython(python.FS.readFile("/mounted/main.py", { encoding: "utf8" }));
} catch (error) {
  // Left uncaught, it would be printed with the megabyte-long line that threw it.
  console.error(String(error));
  process.exit(1);
}
