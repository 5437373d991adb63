// From source, a worker thread starts without the loader that lets Node read TypeScript.
import { tsImport } from "tsx/esm/api";

export default (await tsImport("./bot-worker.ts", import.meta.url)).default;
