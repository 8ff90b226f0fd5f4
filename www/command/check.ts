// ida-star check: marks a contestant's output for a file, or their program on generated cases.

import { type MarkingScore, type Trial, Trials } from "../../build/full/core.js";
import { loadCore } from "../api/core.ts";
import { callCore } from "../api/error.ts";
import { type JudgeCase, JudgeFile } from "../api/judge.ts";
import { describeMistake, type MarkingMessages } from "../messages/marking.ts";
import { runProgram } from "./program.ts";
import { describeFailure, type Failure } from "./report.ts";
import { print, showProgress } from "./terminal.ts";

/** The last runs hold this many cases each, to catch what a program keeps from one to the next. */
const CASES_TOGETHER = 8;

interface Marked {
  score: MarkingScore;
  cases: number;
  /** The smallest wrong case, or else the last. */
  shown: JudgeCase | null;
  right: string;
}

async function mark(puzzle: string, input: string, output: string): Promise<Marked> {
  const file = await JudgeFile.open(puzzle, input);
  try {
    file.submit(output);
    await file.solve({
      onProgress: ({ solved, cases }) => showProgress(() => `${solved} / ${cases}`),
    });
    const [score, { cases }] = [file.score() as MarkingScore, file.progress()];
    return { score, cases, shown: file.case(score.smallest ?? cases - 1), right: file.output() };
  } finally {
    file.free();
  }
}

/** True if the output is right. */
export async function checkFiles(
  puzzle: string,
  input: string,
  output: string,
  say: MarkingMessages,
): Promise<boolean> {
  const { score, cases, shown } = await mark(puzzle, input, output);
  const [summary, { smallest }] = [say.score(score, cases), score];
  if (!shown?.mark?.mistake) await print(`${summary}\n`);
  else {
    const why = [
      summary,
      say.smallest((smallest ?? 0) + 1),
      describeMistake(shown.mark.mistake, say),
    ];
    const [{ spec, line }, { output }] = [shown, shown.mark];
    await print(describeFailure({ why, spec, input: line, output, right: shown.output }, say));
  }
  return !score.wrong;
}

export interface Contest {
  puzzle: string;
  command: string[];
  /** For each run. */
  seconds: number;
  /** Of fractions. By default, the program's first output tells. */
  format: "uva" | "luogu" | undefined;
  say: MarkingMessages;
}

/** Undefined if the program is right on this input. */
async function attempt(
  { puzzle, command, seconds, say }: Contest,
  input: string,
): Promise<(Failure & { isSlow: boolean }) | undefined> {
  const { output, errors, stopped, status, signal } = await runProgram(command, input, seconds);
  const { shown, right } = await mark(puzzle, input, output);
  const { spec, mark: marked } = shown as JudgeCase;
  const why = stopped
    ? { tooSlow: say.tooSlow(seconds), flooded: say.flooded }[stopped]
    : status !== 0
      ? say.crashed(signal ?? say.exitStatus(status ?? 0))
      : marked?.mistake && describeMistake(marked.mistake, say);
  return why
    ? { why: [why], spec, input, output, errors, right, isSlow: stopped === "tooSlow" }
    : undefined;
}

/** UVa's format has fractions in its output, and Luogu's has numbers alone. */
async function speaksLuogu({ puzzle, command, seconds, format }: Contest): Promise<boolean> {
  if (puzzle !== "egyptian" || format) return format === "luogu";
  const reply = async (input: string): Promise<string> =>
    (await runProgram(command, input, seconds)).output;
  return !/[/=]/.test(await reply("1\n2 3 0\n")) && /^[^/=]*\d[^/=]*$/.test(await reply("2 3\n"));
}

/** Leaves out each case that the failure can do without. */
async function shrink(
  cases: Trial[],
  fails: (cases: Trial[]) => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  let [kept, failure] = [cases, await fails(cases)];
  for (const trial of failure ? cases : []) {
    const fewer = kept.filter((other) => other !== trial);
    const found = fewer.length > 1 ? await fails(fewer) : undefined;
    if (found) [kept, failure] = [fewer, found];
  }
  return failure;
}

/** True if the program is right on every case. */
export async function checkProgram(contest: Contest): Promise<boolean> {
  const { puzzle, seconds, say } = contest;
  await loadCore();
  callCore(() => new Trials(puzzle, false)).free();
  const isLuogu = await speaksLuogu(contest);
  const judge = puzzle === "rotation" ? "UVa 1343" : isLuogu ? "Luogu P1763" : "UVa 12558";
  const trials = new Trials(puzzle, isLuogu);
  const all = callCore(() => trials.all());
  const run = (cases: Trial[]): ReturnType<typeof attempt> =>
    attempt(
      { ...contest, seconds: seconds * cases.length },
      trials.file(cases.map(({ line }) => line)),
    );

  let failure: Failure | undefined;
  let smallest = Number.POSITIVE_INFINITY;
  const excused: Trial[] = [];
  const tryAlone = async (isOutside: boolean): Promise<void> => {
    for (const [tried, trial] of all.entries()) {
      if (trial.isOutside !== isOutside || trial.size >= smallest) continue;
      showProgress(() => say.trying(tried, all.length));
      const found = await run([trial]);
      if (found?.isSlow && trial.isHard) excused.push(trial);
      else if (found) [failure, smallest] = [found, trial.size];
      if (found && failure === found && isOutside) found.why.push(say.outside);
    }
  };
  await tryAlone(false);
  const easy = isLuogu ? [] : all.filter(({ isHard, isOutside }) => !isHard && !isOutside);
  const groups = Math.ceil(easy.length / CASES_TOGETHER);
  for (let group = 0; group < groups && !failure; group++) {
    const cases = easy.filter((_, at) => at % groups === group);
    // What is left over may show only after a larger case, or only after a smaller.
    failure = await shrink(group % 2 ? cases : cases.reverse(), run);
    failure?.why.push(say.onlyTogether);
  }
  if (!failure) await tryAlone(true);

  if (failure) {
    await print(describeFailure({ ...failure, why: [say.failed(judge), ...failure.why] }, say));
    return false;
  }
  await print(`${say.passed(judge, all.length - excused.length)}\n`);
  if (excused.length)
    await print(`${say.excused(excused.map(({ line }) => `“${line}”`).join(", "), seconds)}\n`);
  return true;
}
