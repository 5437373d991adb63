/** A value that is JSON text already, so that a socket can send it as it is. */
export class Encoded<Value> {
  constructor(readonly text: string) {}

  toJSON(): Value {
    return JSON.parse(this.text);
  }
}
