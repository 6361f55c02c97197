import { once } from "node:events";
import { createServer } from "node:http";
import { DynamoDBClient, GetItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientConfig } from "../../functions/lambda/client-config.ts";
import { createClient } from "../../functions/store/dynamodb.ts";

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
process.env.AWS_EC2_METADATA_DISABLED = "true";

test.each([
  ["are reset", (socket) => socket.resetAndDestroy()],
  ["stay silent", () => {}],
])("a call succeeds though all the pooled connections %s", async (_title, fail) => {
  const sockets = [];
  let stale = [];
  const server = createServer(({ socket }, reply) =>
    stale.includes(socket) ? fail(socket) : reply.end("{}"),
  );
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const client = createClient({
    endpoint: `http://127.0.0.1:${server.address().port}`,
    region: "local",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
  });
  const read = () => client.send(new GetItemCommand({ TableName: "table", Key: {} }));

  await Promise.all([read(), read(), read()]);
  await read();
  stale = [...sockets];
  expect(stale.length).toBeGreaterThanOrEqual(2);
  expect((await read()).$metadata.attempts).toBe(2);
});

const REGIONS = [
  ..."af-south-1 ap-northeast-2 ca-west-1 eu-central-2 il-central-1 me-south-1".split(" "),
  ..."mx-central-1 sa-east-1 us-east-1 cn-north-1 us-gov-west-1 eusc-de-east-1".split(" "),
  ..."us-iso-east-1 us-isob-east-1 us-isof-south-1 eu-isoe-west-1".split(" "),
];

test.each(REGIONS)(
  "in %s, a function addresses and signs as the SDK would by itself",
  async (region) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    vi.spyOn(crypto, "randomUUID").mockReturnValue("one id for both clients");
    onTestFinished(() => vi.useRealTimers().restoreAllMocks());
    for (const account of ["111122223333", undefined]) {
      const config = clientConfig({
        AWS_REGION: region,
        AWS_ACCOUNT_ID: account,
        AWS_ACCESS_KEY_ID: "key",
        AWS_SECRET_ACCESS_KEY: "secret",
        AWS_SESSION_TOKEN: "token",
      });
      const { endpointProvider: _, ...withoutShortCut } = config;
      const sent = [];
      // Nothing leaves the process. Each first attempt fails, so that the second is compared too.
      const requestHandler = {
        async handle(request) {
          const statusCode = sent.push(request) % 2 ? 500 : 200;
          return { response: { statusCode, headers: {}, body: Buffer.from("{}") } };
        },
      };
      const stock = new DynamoDBClient({ ...withoutShortCut, requestHandler, maxAttempts: 2 });
      stock.middlewareStack.removeByTag("USER_AGENT");
      for (const client of [stock, createClient({ ...config, requestHandler })]) {
        await client.send(new GetItemCommand({ TableName: "table", Key: {} }));
      }
      expect(sent[1].headers.authorization).toContain(`/${region}/dynamodb/aws4_request`);
      expect(sent.slice(2)).toEqual(sent.slice(0, 2));
    }
  },
);
