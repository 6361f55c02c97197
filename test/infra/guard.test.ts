import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { MINUTE, startGuardedAccount } from "./guarded-account.ts";
import { named, synthesize } from "./synthesize.ts";

// The guard's real bundle, with the template's environment and policy.

const stack = synthesize({ alertEmail: "ada@example.com" });
const raised = synthesize({ dailyBudget: "50", monthlyBudget: 50, rateLimit: 70 });
const DAY = 24 * 60 * MINUTE;
const MARCH = Date.parse("2027-03-01T00:00:00Z");
const APRIL = Date.parse("2027-04-01T00:00:00Z");

const account = await startGuardedAccount(stack);
afterAll(account.close);
beforeEach(() => account.reset(MARCH + 9.5 * DAY));
afterEach(() => expect(account.denied).toEqual([]));

/** Records some use, waits until the metrics show it, and runs the guard. */
async function use(metrics) {
  account.record(metrics);
  account.now += 11 * MINUTE;
  await account.run();
}

const atGateway = (dollars) => ({ gateway: dollars * 1e6 });
const atEdge = (dollars) => ({ edge: dollars * 1e6 });
const open = () => ({ api: account.isApiOpen(), page: account.edge.enabled });
const writes = () => account.calls.filter((call) => /PATCH|Update|Publish/.test(call));

test("idle, it changes nothing and stays within the free million queries, even in two stacks", async () => {
  account.reset(MARCH);
  await account.run();
  expect(writes()).toEqual([]);

  const [rule] = stack.all("AWS::Events::Rule");
  expect(rule).toMatchObject({ ScheduleExpression: "rate(1 minute)", State: "ENABLED" });
  const runs = (APRIL - MARCH) / MINUTE;
  const queries = account.calls.filter((call) => call.startsWith("cloudwatch:GetMetricStatistics"));
  expect(2 * runs * queries.length).toBeLessThan(1_000_000);
});

test("it may touch only its own stack", () => {
  const guard = stack.properties(named(stack.all("AWS::Events::Rule")[0].Targets[0].Arn));
  const role = `${named(guard.Role)} `;
  const stages = `arn:aws:apigateway:eu-north-1::/apis/${stack.ids("AWS::ApiGatewayV2::Api")}/stages/*`;
  const edge = `arn:aws:cloudfront::123456789012:distribution/${stack.ids("AWS::CloudFront::Distribution")}`;
  const logs = named(guard.LoggingConfig.LogGroup);
  const grants = stack.grants().filter((grant) => grant.startsWith(role));
  expect(grants.map((grant) => grant.replace(role, "")).sort()).toEqual([
    `apigateway:GET ${stages}`,
    `apigateway:PATCH ${stages}`,
    `cloudfront:GetDistributionConfig ${edge}`,
    `cloudfront:UpdateDistribution ${edge}`,
    "cloudwatch:GetMetricStatistics *",
    `logs:CreateLogStream ${logs}`,
    `logs:PutLogEvents ${logs}`,
    `sns:Publish ${stack.ids("AWS::SNS::Topic")}`,
  ]);
});

test("every meter is priced", async () => {
  // Each of these is worth a dollar at list prices, times a power of two that names it in the sum.
  await use({
    edge: 1e6,
    edgeBytes: (2 * 2 ** 30) / 0.085,
    gateway: 4e6,
    gatewayBytes: (8 * 2 ** 30) / 0.09,
    reads: 16 * 8e6,
    writes: 32 * 1.6e6,
    ms: 64 * 150e6,
    calls: 128 / (0.2e-6 + (550 * 0.5) / 2 ** 30),
  });
  expect(account.mails[0]).toContain(
    "dailyBudget: $255.00 of $2.00 spent, $3.00 of it on CloudFront",
  );
});

test("it warns, closes the API, then the page, and reopens the next day, with one mail each", async () => {
  const steps = [
    [atGateway(1.5), { api: true, page: true }, undefined],
    [atGateway(0.2), { api: true, page: true }, "has spent 80% of a budget"],
    [atEdge(0.4), { api: false, page: true }, "API is closed"],
    [atEdge(1.5), { api: false, page: true }, undefined],
    [atEdge(0.2), { api: false, page: false }, "API and page are closed"],
  ];
  for (const [metrics, state, mail] of steps) {
    await use(metrics);
    const written = writes().length;
    await account.run();
    expect(writes()).toHaveLength(written);
    expect(open()).toEqual(state);
    expect(account.mails.splice(0)).toEqual(mail ? [expect.stringContaining(mail)] : []);
  }
  expect(account.stage.defaultRouteSettings).toEqual({
    throttlingRateLimit: 0,
    throttlingBurstLimit: 0,
  });

  account.now = MARCH + 10 * DAY;
  await account.run();
  expect(account.edge.enabled).toBe(true);
  expect(account.stage.defaultRouteSettings).toEqual({
    throttlingRateLimit: 50,
    throttlingBurstLimit: 100,
  });
  expect(account.mails).toEqual([expect.stringContaining("within its budgets again")]);
});

test("a month of days within their budget closes it until the 1st", async () => {
  const seen = [];
  for (let day = 0; day < 7; day++) {
    account.now += DAY;
    await use(atGateway(1.5));
    seen.push(`${account.isApiOpen()} ${account.mails.length}`);
  }
  expect(seen.slice(4)).toEqual(["true 0", "true 1", "false 2"]);
  for (const now of [APRIL - MINUTE, APRIL]) {
    account.now = now;
    await account.run();
    expect(account.isApiOpen()).toBe(now === APRIL);
  }
});

test("it closes again what a deploy opened, and reopens when a deploy raises the budgets", async () => {
  await use(atEdge(11));
  account.deploy(stack);
  Object.assign(account.edge, { enabled: true, comment: "" });
  await account.run();
  expect(open()).toEqual({ api: false, page: false });

  // This deploy leaves both closed, and has no address to mail.
  const closed = account.stage.defaultRouteSettings;
  account.deploy(raised);
  account.stage.defaultRouteSettings = closed;
  await account.run();
  expect(account.edge.enabled).toBe(true);
  expect(account.stage.defaultRouteSettings.throttlingRateLimit).toBe(70);
  expect(account.mails).toHaveLength(1);
});

test("what the owner closed stays closed, even after the guard has had its turn", async () => {
  for (const isClosedByOwner of [false, true]) {
    if (isClosedByOwner) {
      account.stage.defaultRouteSettings = { throttlingRateLimit: 0, throttlingBurstLimit: 0 };
      account.edge.enabled = false;
    }
    await use(atEdge(3));
    account.now += DAY;
    await account.run();
    expect(open()).toEqual({ api: !isClosedByOwner, page: !isClosedByOwner });
  }
});

test("when any one query fails, it neither closes nor reopens", async () => {
  async function failEachQuery() {
    const queries = [
      "apigateway:GET",
      "GetDistributionConfig",
      "Requests",
      "DataProcessed",
      "Write",
      "Duration",
    ];
    account.calls = [];
    for (const query of queries) {
      account.before = (action, body) => `${action} ${body}`.includes(query);
      await expect(account.run()).rejects.toThrow("Interrupted");
    }
    expect(writes()).toEqual([]);
    account.before = () => false;
    await account.run();
  }
  account.record(atEdge(3));
  account.now += 11 * MINUTE;
  await failEachQuery();
  expect(open()).toEqual({ api: false, page: false });
  account.now += DAY;
  await failEachQuery();
  expect(open()).toEqual({ api: true, page: true });
});

test.each([
  ["the stage", (action) => action === "apigateway:PATCH", { api: true, page: false }],
  ["the mail", (action) => action === "sns:Publish", { api: false, page: false }],
  [
    "a stale ETag",
    (action, edge) => action.includes("Update") && !edge.version++,
    { api: false, page: true },
  ],
])(
  "a write that fails holds up no closing, and the next run makes it: %s",
  async (_title, fails, state) => {
    account.before = (action) => fails(action, account.edge);
    await expect(use(atEdge(3))).rejects.toThrow(/Interrupted|PreconditionFailed/);
    expect(open()).toEqual(state);
    account.before = () => false;
    await account.run();
    expect(open()).toEqual({ api: false, page: false });
    expect(account.mails).toHaveLength(1);
  },
);

// docs/deploy.md quotes these figures.
describe("simulated with metrics 10 minutes late", () => {
  /** How long a closing takes to reach every request. */
  const DELAYS = { api: 1, page: 5 };
  const REFUSAL_BYTES = 600;

  /** Every route at its throttle. The sizes are averages, with a large reply to one in eight. */
  const API_FLOOD = { perSecond: 1200, bytes: 12_500, call: { reads: 15.5, writes: 2, ms: 32.5 } };

  /** The metrics of some requests through CloudFront, given what is open. */
  function metricsOf(count, { bytes, call }, isApiOpen = true) {
    if (!call) return { edge: count, edgeBytes: count * bytes };
    const sent = count * (isApiOpen ? bytes : REFUSAL_BYTES);
    const calls = isApiOpen ? count : 0;
    const [reads, writes, ms] = [call.reads, call.writes, call.ms].map((each) => each * calls);
    return {
      edge: count,
      edgeBytes: sent,
      gateway: count,
      gatewayBytes: sent,
      calls,
      reads,
      writes,
      ms,
    };
  }

  /** What AWS would charge, worked out apart from the guard's own sums. */
  function bill({ edge, edgeBytes, gateway = 0, calls = 0, reads = 0, writes = 0, ms = 0 }) {
    const aMillion = edge + gateway + 0.2 * calls + 0.125 * reads + 0.625 * writes + ms / 150;
    return aMillion / 1e6 + (0.085 * edgeBytes + 0.5 * 550 * calls) / 2 ** 30;
  }

  /** A flood that never gives up. Gives its cost, and the minutes for which it got through. */
  async function flood(traffic, days) {
    account.reset(MARCH);
    const result = { dollars: 0, apiMinutes: 0, pageMinutes: 0 };
    const lastOpen = { api: 0, page: 0 };
    const reaches = (gate) => account.now - lastOpen[gate] <= DELAYS[gate] * MINUTE;
    for (; account.now < MARCH + days * DAY; account.now += MINUTE) {
      // Once the page is closed, nothing changes until midnight, so the runs between are skipped.
      if (reaches("page") || account.now % DAY === 0) await account.run();
      for (const [gate, isOpen] of Object.entries(open())) {
        if (isOpen) lastOpen[gate] = account.now;
      }
      if (!reaches("page")) continue;
      const metrics = metricsOf(traffic.perSecond * 60, traffic, reaches("api"));
      account.record(metrics);
      result.dollars += bill(metrics);
      result.pageMinutes++;
      if (reaches("api")) result.apiMinutes++;
    }
    return { ...result, dollars: Math.round(result.dollars) };
  }

  test("a day that would cost $700 costs $9, and a month of them $25", async () => {
    expect(bill(metricsOf(1200 * 86_400, API_FLOOD))).toBeGreaterThan(700);
    expect(await flood(API_FLOOD, 1)).toEqual({ dollars: 9, apiMinutes: 15, pageMinutes: 29 });
    expect(bill(metricsOf(1200 * 86_400 * 31, API_FLOOD))).toBeGreaterThan(21_000);
    expect(await flood(API_FLOOD, 31)).toEqual({ dollars: 25, apiMinutes: 15, pageMinutes: 135 });
  });

  test.each([
    { bytes: 0, unguarded: 864, apiMinutes: 15, pageMinutes: 19, dollars: 11 },
    { bytes: 40_000, unguarded: 3600, apiMinutes: 12, pageMinutes: 16, dollars: 40 },
  ])(
    "10,000 requests a second for $bytes bytes of the page are shut off within 20 minutes",
    async ({ bytes, unguarded, ...expected }) => {
      expect(Math.round(bill(metricsOf(10_000 * 86_400, { bytes })))).toBe(unguarded);
      expect(await flood({ perSecond: 10_000, bytes }, 1)).toEqual(expected);
    },
  );

  test("a school's month draws not even a warning", async () => {
    account.reset(MARCH);
    // A day: 500 pupils load the whole page and play five games, and three classes have a lesson
    // at 5 cents each.
    const files = metricsOf(500 * 12, { bytes: 8000 });
    const games = metricsOf(500 * 33, { bytes: 1000, call: { reads: 1, writes: 1.2, ms: 20 } });
    const lessons = { edge: 3 * 50_000, edgeBytes: 0 };
    let dollars = 0;
    for (let day = 0; day < 31; day++) {
      if ([0, 6].includes(new Date(MARCH + day * DAY).getUTCDay())) continue;
      account.now = MARCH + (day + 0.5) * DAY;
      for (const metrics of [files, games, lessons]) {
        account.record(metrics);
        dollars += bill(metrics);
      }
      // Spending only grows, so a day's last run is its worst.
      account.now = MARCH + (day + 1) * DAY - MINUTE;
      await account.run();
    }
    expect(Math.round(dollars)).toBe(5);
    expect(writes()).toEqual([]);
  });
});
