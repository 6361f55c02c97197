import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDB } from "@aws-sdk/client-dynamodb";

const REGION = "us-east-1";
const DUMMY = "rehearsal";
const INSTALL = `The rehearsal needs moto_server on PATH. Install it with either of:
  pipx install "moto[server]"
  conda install -c conda-forge moto flask flask-cors`;

export interface Moto {
  /** Scratch space, removed at exit. */
  folder: string;
  /** A process with only this environment finds moto, and no real account. */
  environment: NodeJS.ProcessEnv;
  dynamodb: DynamoDB;
  functions(): Promise<{ FunctionName: string; Environment?: { Variables: NodeJS.ProcessEnv } }[]>;
}

/** A mock of AWS on loopback, which ends with this process. */
export async function startMoto(): Promise<Moto> {
  const folder = mkdtempSync(join(tmpdir(), "numbaseball-rehearsal-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const port = await listen(folder);
  const endpoint = `http://127.0.0.1:${port}`;
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const credentials = { accessKeyId: DUMMY, secretAccessKey: DUMMY };
  return {
    folder,
    environment: {
      ...withoutAccount(folder),
      AWS_ENDPOINT_URL: endpoint,
      AWS_ENDPOINT_URL_CLOUDFORMATION: await correctCloudFormation(endpoint),
      AWS_ENDPOINT_URL_S3: endpoint,
      AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION: `http://localhost:${port}`,
    },
    dynamodb: new DynamoDB({ endpoint, region: REGION, credentials }),
    async functions(): ReturnType<Moto["functions"]> {
      // moto reads the service and the region from the signature, which it does not check.
      const authorization = `AWS4-HMAC-SHA256 Credential=${DUMMY}/20270101/${REGION}/lambda/aws4_request`;
      const reply = await fetch(`${endpoint}/2015-03-31/functions`, { headers: { authorization } });
      return (await reply.json()).Functions;
    },
  };
}

/** Built from nothing, so that no key, profile, role, endpoint or proxy of the caller's gets in. */
function withoutAccount(folder: string): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: folder,
    AWS_CONFIG_FILE: join(folder, "none"),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, "none"),
    AWS_ACCESS_KEY_ID: DUMMY,
    AWS_SECRET_ACCESS_KEY: DUMMY,
    AWS_REGION: REGION,
    AWS_EC2_METADATA_DISABLED: "true",
    CDK_DISABLE_CLI_TELEMETRY: "true",
    CDK_DISABLE_VERSION_CHECK: "1",
    npm_config_update_notifier: "false",
  };
}

async function listen(folder: string): Promise<string> {
  const logFile = join(folder, "moto.log");
  const server = spawn("moto_server", ["--host", "127.0.0.1", "--port", "0"], {
    env: {
      ...withoutAccount(folder),
      // Python may look there for its packages.
      HOME: homedir(),
      // Given Docker, moto would run the stack's custom resources in containers.
      DOCKER_HOST: `unix://${join(folder, "none")}`,
      MOTO_IAM_LOAD_MANAGED_POLICIES: "true",
    },
    stdio: ["ignore", "ignore", openSync(logFile, "w")],
  });
  server.on("error", () => fail(INSTALL)).unref();
  process.on("exit", () => server.kill());

  for (;;) {
    await sleep(100);
    const log = readFileSync(logFile, "utf8");
    if (server.exitCode !== null) fail(`${log}\n${INSTALL}`);
    const port = log.match(/Running on http:\/\/127\.0\.0\.1:(\d+)\s/)?.[1];
    if (port) return port;
  }
}

/** A proxy that renames one of moto's errors: before an update, CDK needs `ChangeSetNotFound`. */
async function correctCloudFormation(endpoint: string): Promise<string> {
  const proxy = createServer(async (request, response) => {
    const body = await text(request);
    const { authorization = "", "content-type": type = "" } = request.headers;
    const headers = { authorization, "content-type": type };
    const reply = await fetch(endpoint, { method: "POST", headers, body });
    const xml = await reply.text();
    const isLookUp = new URLSearchParams(body).get("Action") === "DescribeChangeSet";
    response.writeHead(reply.status);
    response.end(isLookUp ? xml.replace("<Code>ValidationError", "<Code>ChangeSetNotFound") : xml);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
