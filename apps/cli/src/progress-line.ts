/** A percentage that rewrites itself on a terminal. A log file or a pipe gets nothing. */
export class ProgressLine {
  constructor(private readonly label: string) {
    this.show(0, 1);
  }

  show(done: number, total: number): void {
    this.#write(`${this.label}: ${Math.floor((100 * done) / Math.max(1, total))}%`);
  }

  clear(): void {
    this.#write("");
  }

  #write(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  }
}
