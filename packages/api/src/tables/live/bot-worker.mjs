// A worker thread starts without the loader that lets Node read TypeScript.
import { tsImport } from "tsx/esm/api";

export default (await tsImport("@nightkeeper/bots", import.meta.url)).decide;
