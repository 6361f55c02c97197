import { mkdir, writeFile } from "node:fs/promises";
import { STATUS_CODES } from "node:http";
import { type JsonSchema, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { ROUTES, type Route } from "../functions/routes.ts";
import * as duels from "../game/api/duels.ts";
import { MAX_BODY_BYTES } from "../game/api/fields.ts";
import * as games from "../game/api/games.ts";
import * as players from "../game/api/players.ts";
import * as rooms from "../game/api/rooms.ts";
import manifest from "../package.json" with { type: "json" };

const BODIES = Object.values<Route>(ROUTES).flatMap(({ body, replies }) => [
  body,
  ...Object.values(replies),
]);
const SHARED = [games.Problem, games.ModeStats, games.DailyStats];
/** The schemas that get a name in the document, which is the name that they are exported by. */
const SCHEMAS = Object.fromEntries(
  Object.entries<unknown>({ ...games, ...players, ...rooms, ...duels }).filter(([, schema]) =>
    [...BODIES, ...SHARED].some((used) => used === schema),
  ),
) as Record<string, GenericSchema>;

const SECURITY: Record<Route["key"], object[]> = {
  needed: [{ playerKey: [] }],
  made: [{ playerKey: [] }, {}],
  optional: [{ playerKey: [] }, {}],
  unused: [],
};

const PROBLEM = { "application/problem+json": { schema: reference(games.Problem) } };
const GATEWAY_ERROR = json({ type: "object", properties: { message: { type: "string" } } });

interface ErrorReply {
  name: string;
  reply: object;
  on?(route: Route): boolean;
}

const ERRORS: Record<number, ErrorReply> = {
  400: problem("Invalid", "Invalid input, an unknown field included."),
  401: { ...problem("NoPlayer", "No key, or an unknown one."), on: ({ key }) => key !== "unused" },
  403: {
    ...problem("ForeignOrigin", "Sent by a page of a site that `allowedOrigins` does not list."),
    on: ({ method }) => method !== "GET",
  },
  404: { ...problem("NotFound", "No such thing, or another player's."), on: takesId },
  409: { ...problem("Conflict", "Over, closed, full or out of turn."), on: takesId },
  413: problem("TooLarge", `A body over ${MAX_BODY_BYTES} bytes.`),
  429: {
    name: "Throttled",
    reply: { description: "The gateway's own refusal. Try again.", content: GATEWAY_ERROR },
  },
  500: problem("Internal", "A fault in the server."),
  503: {
    name: "Busy",
    reply: {
      description: "The database or the gateway is busy, or a write kept losing a race. Try again.",
      headers: { "Retry-After": { description: "In seconds.", schema: { type: "integer" } } },
      content: { ...PROBLEM, ...GATEWAY_ERROR },
    },
  },
};

export async function buildOpenApi(): Promise<void> {
  await mkdir("dist/web", { recursive: true });
  await writeFile("dist/web/openapi.json", JSON.stringify(openApiDocument(), null, 2));
}

export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    paths[route.path] = {
      ...paths[route.path],
      [route.method.toLowerCase()]: operation(name, route),
    };
  }
  const { version, description, license } = manifest;
  return {
    openapi: "3.1.0",
    info: {
      title: "NumBaseBall",
      version,
      description,
      license: { name: license, identifier: license },
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas: toJsonSchemaDefs(SCHEMAS, {
        target: "draft-2020-12",
        overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
      }),
      responses: Object.fromEntries(Object.values(ERRORS).map(({ name, reply }) => [name, reply])),
      securitySchemes: {
        playerKey: {
          type: "http",
          scheme: "bearer",
          description: "The `playerKey` in the reply to a first request that creates something.",
        },
      },
    },
  };
}

function operation(operationId: string, route: Route): object {
  const successes = Object.entries(route.replies).map(([status, schema]) => [
    status,
    { description: STATUS_CODES[status], ...(schema && { content: json(reference(schema)) }) },
  ]);
  const errors = Object.entries(ERRORS)
    .filter(([, { on }]) => on?.(route) ?? true)
    .map(([status, { name }]) => [status, { $ref: `#/components/responses/${name}` }]);
  const ids = route.path.match(/(?<=\{)\w+/g) ?? [];
  return {
    operationId,
    summary: route.summary,
    security: SECURITY[route.key],
    parameters: [
      ...ids.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
      ...(route.query ? parameters("query", route.query) : []),
      ...(route.key === "made" ? parameters("header", players.NewcomerHeaders) : []),
    ],
    requestBody: route.body && {
      required: true,
      content: json(reference(route.body), route.examples),
    },
    responses: Object.fromEntries([...successes, ...errors]),
  };
}

function parameters(place: string, fields: GenericSchema): object[] {
  const { properties = {} } = toJsonSchema(fields, { target: "draft-2020-12" });
  return Object.entries(properties).map(([name, schema]) => ({ name, in: place, schema }));
}

/** Whether a route names something that may not exist: by an id in its path, a room or a code. */
function takesId({ path, body, query }: Route): boolean {
  const fields = Object.keys(((body ?? query) as { entries?: object })?.entries ?? {});
  return path.includes("{") || fields.includes("room") || fields.includes("code");
}

function problem(name: string, description: string): ErrorReply {
  return { name, reply: { description, content: PROBLEM } };
}

function json(schema: JsonSchema, bodies?: Record<string, object>): object {
  const examples = Object.entries(bodies ?? {}).map(([name, value]) => [name, { value }]);
  return { "application/json": { schema, examples: bodies && Object.fromEntries(examples) } };
}

function reference(schema: GenericSchema): JsonSchema {
  const name = Object.entries(SCHEMAS).find(([, named]) => named === schema)?.[0];
  return { $ref: `#/components/schemas/${name}` };
}
