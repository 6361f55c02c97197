import { once } from "node:events";
import { createServer } from "node:http";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import { LOCAL_TABLE, openDatabase } from "../../cli/server/database.ts";
import { gateway, withCors } from "../../cli/server/gateway.ts";
import { listener } from "../../cli/server/http.ts";
import { site } from "../../cli/server/site.ts";
import { createHandlers } from "../../functions/handlers/index.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";

/**
 * The real handlers on a real dynalite, with the clock and the next secrets in the test's hands.
 * Set `time` to stop the clock there, and push to `secrets` to choose what is drawn next.
 */
export async function createWorld({ allowedOrigins = [] } = {}) {
  const database = await openDatabase();
  const servers = [];
  const random = new SecretDrawer();
  const clock = () => world.time ?? Date.now();
  const environment = {
    store: new DynamoStore(database.client, LOCAL_TABLE, clock),
    drawer: { draw: (rules) => world.secrets.shift() ?? random.draw(rules) },
    clock,
    allowedOrigins,
    log: (line) => world.logs.push(line),
  };

  const api = withCors(allowedOrigins, (request) => gateway(world.handlers, request));

  const world = {
    database,
    environment,
    handlers: createHandlers(environment),
    time: undefined,
    secrets: [],
    logs: [],

    /** One request. A body that is text goes as it is. `cookies` are `name=value` texts. */
    async call(method, url, { key, body, headers, cookies } = {}) {
      const result = await api({
        method,
        url,
        headers: {
          ...(key && { authorization: `Bearer ${key}` }),
          ...(cookies && { cookie: cookies.join("; ") }),
          ...headers,
        },
        body: Buffer.from(typeof body === "string" ? body : (JSON.stringify(body) ?? "")),
      });
      const reply = result.body && JSON.parse(result.body);
      return {
        status: result.statusCode,
        headers: result.headers,
        cookies: result.cookies,
        body: reply,
      };
    },

    /** Everything in the table. */
    async items() {
      const items = [];
      for await (const page of paginateScan(database, { TableName: LOCAL_TABLE })) {
        items.push(...page.Items);
      }
      return items;
    },

    /** Serves the built page and the API on loopback. `wrap` can stand in front of them. */
    async listen({ settings = {}, folder = "dist/web", wrap = (inner) => inner } = {}) {
      const server = createServer(wrap(listener(api, site(folder, settings))));
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${server.address().port}`;
    },

    async close() {
      for (const server of servers) server.close().closeAllConnections();
      await database.close();
    },
  };
  return world;
}

export type World = Awaited<ReturnType<typeof createWorld>>;
