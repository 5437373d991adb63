import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const hkdf = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));

/** RFC 8291, written apart from the library that encrypts. */
function decrypt(body: Buffer, { ecdh, auth }) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), sender]);
  const secret = hkdf(ecdh.computeSecret(sender), auth, info, 32);
  const [key, nonce] = [
    hkdf(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    hkdf(secret, salt, "Content-Encoding: nonce\0", 12),
  ];
  const decipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/** RFC 8292: the token's claims and the key that signed it, or null if that key did not. */
function signerOf(authorization = "") {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (!key) return null;
  const [x, y] = [1, 33].map((at) => Buffer.from(key, "base64url").toString("base64url", at, at + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const sound = verify(
    "sha256",
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return sound ? { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url").toString()) } : null;
}

/** A push service on this machine. It is the browsers too, and so can read what they are sent. */
export class PushStandIn {
  origin = "";
  readonly #browsers = [];
  readonly #server = createServer(async (request, response) => {
    const browser = this.#browsers[Number(request.url.slice(1))];
    const [body, signer] = [await buffer(request), signerOf(request.headers.authorization)];
    browser.requests++;
    const [status, headers] = signer?.aud === this.origin ? (browser.answers.shift() ?? [201]) : [401];
    if (status === 201)
      browser.got.push({ ...JSON.parse(decrypt(body, browser)), headers: request.headers, signer });
    response.writeHead(status, headers).end();
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** `answers` are given in turn, and after them 201. */
  newBrowser() {
    const [ecdh, auth] = [createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: ecdh.generateKeys("base64url"), auth: auth.toString("base64url") };
    const subscription = { endpoint: `${this.origin}/${this.#browsers.length}`, expirationTime: null, keys };
    this.#browsers.push({ ecdh, auth, subscription, answers: [], got: [], requests: 0 });
    return this.#browsers.at(-1);
  }
}
