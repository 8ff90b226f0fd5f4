import { expect, test } from "./fixtures.mjs";
import { actRandomly } from "./random-user.mjs";

// For a long run: ACTIONS=10000 SEED=7 npm test -- random-user
const ACTIONS = Number(process.env.ACTIONS ?? 400);

test("a random user meets no error and no stale picture", async ({ page, open }) => {
  test.setTimeout(ACTIONS * 500);
  await open();
  expect(await actRandomly(page, Number(process.env.SEED ?? 1343), ACTIONS)).toBeGreaterThan(
    ACTIONS / 8,
  );
});
