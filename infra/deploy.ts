import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

// `npm run deploy`: CDK's deploy, with this script's own arguments, such as `--profile` and `-c`.

const CDK = fileURLToPath(import.meta.resolve("aws-cdk/bin/cdk"));

/** The flags that choose what is deployed and where, by the names that npm gives them. */
const STEERING_FLAGS = {
  call: "-c",
  context: "--context",
  parameters: "--parameters",
  profile: "--profile",
  region: "--region",
  role_arn: "--role-arn",
};

/** Stops CDK from building again on each run: `predeploy` has just built, if npm ran it. */
const BUILD_FLAGS = process.env.npm_config_ignore_scripts === "true" ? [] : ["--build="];

stopIfNpmTookFlags();
// CDK reads this as it reads `--require-approval`, and that flag still overrides it.
if (await isTableSafe()) process.env.CDK_REQUIRE_APPROVAL ??= "never";

// Bootstrap only if CDK asks: that takes wider rights, and changes a stack that other apps share.
let result = await cdk(["deploy"]);
if (result.status !== 0 && result.errors.includes("Please run 'cdk bootstrap'")) {
  console.error("\nBootstrapping this account and region for CDK, then deploying again.\n");
  result = await cdk(["bootstrap"]);
  if (result.status === 0) result = await cdk(["deploy"]);
}
process.exitCode = result.status;

/**
 * npm keeps for itself every flag that does not follow a `--`, and PowerShell drops that `--`.
 * Going on would deploy the default stack to the default account.
 */
function stopIfNpmTookFlags(): void {
  const taken = Object.entries(STEERING_FLAGS)
    .filter(([name]) => process.env[`npm_config_${name}`])
    .map(([, flag]) => flag);
  if (taken.length === 0) return;
  console.error(
    `Nothing was deployed, because npm kept ${taken.join(" and ")} for itself. Put flags after "npm run deploy --", or in PowerShell after "npm.cmd run deploy --".`,
  );
  process.exit(1);
}

/**
 * CDK asks before any change that it calls destructive, and a new upload of the page is one. Only
 * the table holds anything that a deploy cannot make again, so only that is worth a question.
 */
async function isTableSafe(): Promise<boolean> {
  console.error("Comparing with what is deployed.");
  const diff = ["diff", "--method=template", "--fail-on=destructive"];
  const { status, errors } = await cdk(diff, { isQuiet: true });
  const [, destructive] = errors.split("(--fail-on=destructive):");
  return destructive ? !destructive.includes("AWS::DynamoDB::Table") : status === 0;
}

async function cdk(
  command: string[],
  { isQuiet = false } = {},
): Promise<{ status: number; errors: string }> {
  const args = [CDK, ...command, ...BUILD_FLAGS, ...process.argv.slice(2)];
  const stdout = isQuiet ? "ignore" : "inherit";
  const child = spawn(process.execPath, args, { stdio: ["inherit", stdout, "pipe"] });
  let errors = "";
  child.stderr.on("data", (chunk) => (errors += chunk));
  if (!isQuiet) child.stderr.pipe(process.stderr);
  const [status] = await once(child, "close");
  return { status: status ?? 1, errors };
}
