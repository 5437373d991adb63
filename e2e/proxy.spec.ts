import { execFileSync, spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../packages/db/src/testing/postgres-server";
import { Member } from "./support/member";
import { Player } from "./support/players";
import { Server } from "./support/server";
import { expect, test } from "./support/test";
import { open } from "./support/words";

const NGINX = "/usr/sbin/nginx";

/** Signs up and opens a table, and gives the session's cookie. */
async function visit(page, name: string) {
  await open(page, "/account");
  await new Member(page).signUp(name);
  await new Player(page).host("last-night", name);
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", ({ violatedDirective }) => resolve(violatedDirective));
        document.body.insertAdjacentHTML(
          "beforeend",
          '<svg><image href="/" onerror="document.title=1"/></svg>',
        );
      }),
  );
  expect(blocked).toBe("script-src-attr");
  return (await page.context().cookies()).find((cookie) => cookie.name === "nightkeeper.session");
}

test("on plain HTTP at home, the policy blocks injected script, and the cookie is hidden from pages", async ({
  page,
}) => {
  expect(await visit(page, "At home")).toMatchObject({ httpOnly: true, sameSite: "Lax", secure: false });
});

test("behind nginx with HTTPS, signing in and sockets work, and the cookie is secure", async ({
  newDevice,
}) => {
  test.skip(!existsSync(NGINX) && !process.env.CI, "nginx is not installed");
  const server = new Server({ TRUST_PROXY: "1" });
  await server.start();
  const port = await freePort();
  const file = (name: string) => join(server.dataDir, name);
  execFileSync(
    "openssl",
    [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-subj",
      "/CN=night.test",
      "-keyout",
      file("key.pem"),
      "-out",
      file("cert.pem"),
    ],
    { stdio: "ignore" },
  );
  writeFileSync(
    file("nginx.conf"),
    `daemon off; master_process off; pid ${file("nginx.pid")}; events {}
    http {
      access_log off;
      ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${file(kind)};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate ${file("cert.pem")};
        ssl_certificate_key ${file("key.pem")};
        location / {
          proxy_pass http://127.0.0.1:${server.port};
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
          proxy_set_header X-Forwarded-Host $http_host;
          proxy_set_header X-Forwarded-Proto $scheme;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }
      }
    }`,
  );
  const nginx = spawn(NGINX, ["-c", file("nginx.conf"), "-e", "stderr"], { stdio: "inherit" });
  try {
    const page = await newDevice({ baseURL: `https://night.test:${port}`, ignoreHTTPSErrors: true });
    await expect(() => open(page, "/")).toPass();
    expect(await visit(page, "Outside")).toMatchObject({ httpOnly: true, sameSite: "Lax", secure: true });
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
      new RegExp(`^https://night.test:${port}/join/`),
    );
  } finally {
    nginx.kill();
    await server.dispose();
  }
});
