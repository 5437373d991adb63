// From source, a worker thread starts without the loader that lets Node read TypeScript.
import { register } from "tsx/esm/api";

register();
await import("./picture-worker.ts");
