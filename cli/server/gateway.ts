import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { createHandlers, type Handlers } from "../../functions/handlers/index.ts";
import { problem, type Result } from "../../functions/http/problem.ts";
import { ROUTES, type Route, routeKey } from "../../functions/routes.ts";
import { CORS } from "../../functions/site.ts";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { SecretDrawer } from "../../game/play/secret-drawer.ts";
import { Refusal } from "../../game/refusal.ts";
import { type Database, LOCAL_TABLE } from "./database.ts";

// Does locally what API Gateway and Lambda do.

export interface ApiRequest {
  method: string;
  /** The path, with its query. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export type Api = (request: ApiRequest) => Promise<Result>;

const MATCHERS = Object.values(ROUTES).map((route: Route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

/** The same handlers that are deployed, on an embedded database. Only faults are logged. */
export function localApi(database: Database, allowedOrigins: readonly string[] = []): Api {
  const { client, health, compact } = database;
  const handlers = createHandlers({
    store: new DynamoStore(client, LOCAL_TABLE, Date.now),
    drawer: new SecretDrawer(),
    clock: Date.now,
    allowedOrigins,
    // A failed disk is reported once, by whoever opened the database.
    log: (line) => line.fault && !health.aborted && console.error(JSON.stringify(line)),
  });
  return withCors(allowedOrigins, async (request) => {
    const result = await gateway(handlers, request);
    // What was deleted is erased from the files too, before the reply says that it is gone.
    if (request.method === "DELETE" && result.statusCode < 300) await compact();
    return result;
  });
}

/** Finds the route, and calls its function with a payload of version 2. */
export async function gateway(handlers: Handlers, request: ApiRequest): Promise<Result> {
  const { pathname, search, searchParams } = new URL(request.url, "http://localhost");
  const { cookie, ...headers } = request.headers;
  for (const { route, pattern } of MATCHERS) {
    const match = route.method === request.method && pattern.exec(pathname);
    if (!match) continue;
    const query = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name).join()]);
    return handlers[route.function]({
      version: "2.0",
      routeKey: routeKey(route),
      rawPath: pathname,
      rawQueryString: search.slice(1),
      headers,
      cookies: cookie?.split(/;\s*/),
      queryStringParameters: query.length ? Object.fromEntries(query) : undefined,
      pathParameters: match.groups,
      body: request.body.length ? request.body.toString("base64") : undefined,
      isBase64Encoded: request.body.length > 0,
      requestContext: { requestId: randomUUID(), http: { method: route.method, path: pathname } },
    } as APIGatewayProxyEventV2);
  }
  return problem(new Refusal("not-found", {}));
}

const PREFLIGHT: Result = {
  statusCode: 204,
  headers: {
    "access-control-allow-methods": CORS.methods.join(),
    "access-control-allow-headers": CORS.requestHeaders.join(),
    "access-control-max-age": CORS.maxAgeSeconds,
  },
};

/** Lets the pages of the listed origins call the API and read its replies. */
export function withCors(allowedOrigins: readonly string[], api: Api): Api {
  return async (request) => {
    const { origin = "" } = request.headers;
    if (!allowedOrigins.includes(origin)) return api(request);
    const result = request.method === "OPTIONS" ? PREFLIGHT : await api(request);
    const headers = {
      ...result.headers,
      "access-control-allow-origin": origin,
      "access-control-expose-headers": CORS.exposedHeaders.join(),
      vary: "origin",
    };
    return { ...result, headers };
  };
}
