import { App, type AppProps, CfnParameter, CfnRule, Fn, Stack } from "aws-cdk-lib";
import { Certificate } from "aws-cdk-lib/aws-certificatemanager";
import recommendedFlags from "aws-cdk-lib/recommended-feature-flags.json" with { type: "json" };
import { parseSettings } from "./settings.ts";
import { NumBaseBallSite } from "./site.ts";

/** One stack with the game in it, set up by CDK's context. */
export function createApp(props: AppProps = {}): App {
  const app = new App({ ...props, context: { ...recommendedFlags, ...props.context } });
  const settings = parseSettings(app.node.getAllContext());
  const { stackName, domainName, certificateArn, ...siteProps } = settings;

  const stack = new Stack(app, stackName, { description: "Number Baseball and higher-or-lower" });
  const certificate =
    certificateArn && Certificate.fromCertificateArn(stack, "Certificate", certificateArn);
  // CDK leaves the id "Default" out of logical ids, so the outputs keep their plain names.
  new NumBaseBallSite(stack, "Default", {
    ...siteProps,
    domain: domainName && certificate ? { name: domainName, certificate } : undefined,
  });
  pinTableChoice(stack, settings.existingTableName);
  return app;
}

/**
 * Deploying with `existingTableName` added, changed or merely forgotten would move the game off its
 * data. A parameter keeps its value from one deployment to the next, so CloudFormation can compare
 * the two choices, and refuse before it changes anything.
 */
function pinTableChoice(stack: Stack, existingTableName: string | undefined): void {
  // "-" stands for the stack's own table. It is too short to be any table's name.
  const choice = existingTableName ?? "-";
  const deployed = new CfnParameter(stack, "UseTable", {
    description: "The existingTableName in use, or - for a table of the stack's own.",
    default: choice,
  });
  new CfnRule(stack, "TableIsUnchanged").addAssertion(
    Fn.conditionEquals(deployed.valueAsString, choice),
    `This would move the game to ${existingTableName ?? "a new, empty table"}. Set existingTableName as it was last deployed, or confirm with --parameters UseTable=${choice}`,
  );
}
