// Loaded before anything else, in every thread. It notes in DISK what a disk would hold for certain:
// a file as it was when last flushed, and a folder's names as they were when the folder was.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { join } = require("node:path");

const idOf = ({ ino, birthtimeNs }) => `${ino}-${birthtimeNs}`;
const stat = (path) => fs.statSync(path, { bigint: true });

function note(descriptor) {
  const path = `/proc/self/fd/${descriptor}`;
  const found = stat(path);
  const contents = found.isDirectory()
    ? JSON.stringify(
        fs.readdirSync(path).map((name) => {
          const entry = stat(join(path, name));
          return { name, id: idOf(entry), isFolder: entry.isDirectory() };
        }),
      )
    : fs.readFileSync(path);
  // Whole or not at all, as the process may be killed here.
  const file = join(process.env.DISK, idOf(found));
  fs.writeFileSync(`${file}.part`, contents);
  fs.renameSync(`${file}.part`, file);
}

const { open } = fs.promises;
fs.fsyncSync = note;
fs.promises.open = async (...given) => {
  const file = await open(...given);
  return Object.assign(file, { sync: async () => note(file.fd) });
};
syncBuiltinESMExports();
