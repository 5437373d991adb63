import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

/** A real OpenID provider on this machine, at which one person is already signed in and agrees to everything. */
export async function startOpenId(redirectUris: string[], name: string) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "nightkeeper",
        client_secret: "a secret",
        redirect_uris: redirectUris,
        token_endpoint_auth_method: "client_secret_post",
      },
    ],
    claims: { openid: ["sub"], profile: ["name"], profile_nickname: ["nickname"] },
    conformIdTokenClaims: false,
    cookies: { keys: ["a key"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name, nickname: name }) }),
  });
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: "person-1", clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    await provider.interactionFinished(request, response, {
      login: { accountId: "person-1" },
      consent: { grantId: await grant.save() },
    });
  });
  return { issuer, stop: () => server.close().closeAllConnections() };
}
