import { Duration, RemovalPolicy } from "aws-cdk-lib";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { FUNCTIONS, type FunctionName } from "../functions/routes.ts";
import { ORIGINS_VARIABLE } from "../functions/site.ts";
import { TABLE } from "../functions/table.ts";
import { built } from "./built.ts";

export type Functions = Record<FunctionName, lambda.Function>;

export const FUNCTION_MEGABYTES = 512;

/** The functions behind the API, each with only its own actions on the table. */
export function createFunctions(scope: Construct, table: ITable, origins: string[]): Functions {
  const entries = Object.entries(FUNCTIONS).map(([name, actions]) => {
    const handler = createFunction(scope, name, {
      memorySize: FUNCTION_MEGABYTES,
      // Deleting a long history or a large room can take all the time that the gateway allows.
      timeout: Duration.seconds(actions.some((action) => action === "BatchWriteItem") ? 29 : 10),
      environment: { [TABLE.nameVariable]: table.tableName, [ORIGINS_VARIABLE]: origins.join() },
    });
    handler.addToRolePolicy(
      new PolicyStatement({
        actions: actions.map((action) => `dynamodb:${action}`),
        resources: [table.tableArn],
      }),
    );
    return [name, handler];
  });
  return Object.fromEntries(entries);
}

/**
 * A function that runs the bundle of this name. Its role starts with only the right to write its
 * own logs. Those keep Lambda's `REPORT` lines, the only place where it gives the start-up time.
 */
export function createFunction(
  parent: Construct,
  name: string,
  options: lambda.FunctionOptions,
): lambda.Function {
  const scope = new Construct(parent, name);
  // CDK's default role may write to every log group in the account.
  const role = new Role(scope, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
  const logGroup = createLogGroup(scope, "Logs");
  logGroup.grantWrite(role);
  return new lambda.Function(scope, "Function", {
    code: lambda.Code.fromAsset(built(`functions/${name}`)),
    handler: "index.handler",
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    role,
    logGroup,
    // As text, Lambda's own lines are half as long. The handlers log JSON in either format.
    loggingFormat: lambda.LoggingFormat.TEXT,
    ...options,
  });
}

/** The group that Lambda would make by itself keeps its lines for ever, and outlives the stack. */
export function createLogGroup(scope: Construct, id: string): LogGroup {
  return new LogGroup(scope, id, {
    retention: RetentionDays.ONE_MONTH,
    removalPolicy: RemovalPolicy.DESTROY,
  });
}
