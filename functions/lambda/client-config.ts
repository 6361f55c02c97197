import type { DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

/** The regions of AWS's main partition. China, GovCloud and the sovereign clouds do not match. */
const MAIN_PARTITION = /^(af|ap|ca|eu|il|me|mx|sa|us)-[a-z]+-\d+$/;

/** The SDK's options on Lambda. For each one left out, it would search files that are not there. */
export function clientConfig(env: NodeJS.ProcessEnv): DynamoDBClientConfig {
  const url = knownEndpoint(env);
  return {
    region: env.AWS_REGION,
    // Lambda's credentials last as long as the instance does.
    credentials: {
      accessKeyId: env.AWS_ACCESS_KEY_ID ?? "",
      secretAccessKey: env.AWS_SECRET_ACCESS_KEY ?? "",
      sessionToken: env.AWS_SESSION_TOKEN,
      accountId: env.AWS_ACCOUNT_ID,
    },
    ...(url && { endpointProvider: () => ({ url }) }),
    ignoreConfiguredEndpointUrls: true,
    accountIdEndpointMode: "preferred",
    authSchemePreference: [],
    disableClockSkewCorrection: false,
    defaultsMode: "standard",
    retryMode: "standard",
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
  };
}

/**
 * The SDK's rules find DynamoDB in any partition, but their first run slows a cold start. They are
 * skipped where the address is given, and in the main partition, where it follows one pattern.
 */
function knownEndpoint(env: NodeJS.ProcessEnv): URL | undefined {
  const { AWS_REGION: region = "", AWS_ACCOUNT_ID: account } = env;
  const given = env.AWS_ENDPOINT_URL_DYNAMODB ?? env.AWS_ENDPOINT_URL;
  if (given) return new URL(given);
  if (!MAIN_PARTITION.test(region)) return undefined;
  return new URL(`https://${account ? `${account}.ddb` : "dynamodb"}.${region}.amazonaws.com`);
}
