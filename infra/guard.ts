import { Duration, Stack } from "aws-cdk-lib";
import type { IHttpStage } from "aws-cdk-lib/aws-apigatewayv2";
import type { IDistribution } from "aws-cdk-lib/aws-cloudfront";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import type { ITopic } from "aws-cdk-lib/aws-sns";
import type { Construct } from "constructs";
import { CONFIG_VARIABLE, type GuardConfig } from "../functions/guard/config.ts";
import type { Throttle } from "./api.ts";
import { createFunction, FUNCTION_MEGABYTES, type Functions } from "./functions.ts";

export interface Budgets {
  /** What the stack may cost in a UTC day before it is closed, in US dollars. 2 by default. */
  dailyBudget?: number;
  /** The same for a calendar month. 10 by default. */
  monthlyBudget?: number;
}

interface Guarded {
  stage: IHttpStage;
  throttle: Throttle;
  distribution: IDistribution;
  table: ITable;
  functions: Functions;
  topic: ITopic | undefined;
}

/** Each run queries every metric once. A month of that must fit in CloudWatch's free million. */
const INTERVAL = Duration.minutes(1);

/** The scheduled function that closes the game when it has cost too much. */
export function createGuard(
  scope: Construct,
  { stage, throttle, distribution, table, functions, topic }: Guarded,
  { dailyBudget = 2, monthlyBudget = 10 }: Budgets,
): IFunction {
  const stack = Stack.of(scope);
  const config: GuardConfig = {
    budgets: { daily: dailyBudget, monthly: monthlyBudget },
    stackName: stack.stackName,
    apiId: stage.api.apiId,
    stageName: stage.stageName,
    throttle,
    distributionId: distribution.distributionId,
    tableName: table.tableName,
    functionNames: Object.values(functions).map(({ functionName }) => functionName),
    functionMegabytes: FUNCTION_MEGABYTES,
    topicArn: topic?.topicArn,
  };
  const guard = createFunction(scope, "guard", {
    memorySize: 256,
    // Runs never overlap, and a failed one is not retried: the next is as good.
    timeout: Duration.seconds(50),
    retryAttempts: 0,
    maxEventAge: INTERVAL,
    environment: { [CONFIG_VARIABLE]: stack.toJsonString(config) },
  });

  const allow = (actions: string[], resource: string): void =>
    guard.addToRolePolicy(new PolicyStatement({ actions, resources: [resource] }));
  // IAM cannot narrow this one, and it only reads.
  allow(["cloudwatch:GetMetricStatistics"], "*");
  allow(
    ["apigateway:GET", "apigateway:PATCH"],
    `arn:${stack.partition}:apigateway:${stack.region}::/apis/${config.apiId}/stages/*`,
  );
  allow(
    ["cloudfront:GetDistributionConfig", "cloudfront:UpdateDistribution"],
    distribution.distributionArn,
  );
  topic?.grantPublish(guard);

  new Rule(scope, "GuardSchedule", {
    schedule: Schedule.rate(INTERVAL),
    targets: [new LambdaFunction(guard)],
  }).node.addDependency(stage);
  return guard;
}
