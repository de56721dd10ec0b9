// A job has named sizes. A field that holds a formula follows them, and one that holds a number does not.

import { type Launch, type LaunchFormulas, type PlaygroundJob, withFollows } from '../job.js';
import { evaluate, formulaText, namesIn, parseFormula, type Sizes } from './formula.js';
import { argumentKeys, argumentPlace, type Place, placesOf, rangePlace } from './places.js';

export function sizesOf(job: PlaygroundJob): Sizes {
  return job.follows?.sizes ?? {};
}

/** Puts numbers or a formula in a place. */
export function follow(job: PlaygroundJob, place: Place, text: string): PlaygroundJob {
  const formula = namesIn(text).length > 0 ? formulaText(parseFormula(text)) : undefined;
  return place.set(job, evaluate(text, sizesOf(job)), formula);
}

/** Changes or adds sizes, and all that follows them. */
export function withSizes(job: PlaygroundJob, changes: Sizes): PlaygroundJob {
  return refollowed(job, { ...sizesOf(job), ...changes }, (formula) => formula);
}

/** Puts the product of new sizes wherever one size stands, as when `n` values become a picture. */
export function withSizeSplit(job: PlaygroundJob, name: string, parts: Sizes): PlaygroundJob {
  const split = (names: string[]) => names.flatMap((other) => (other === name ? Object.keys(parts) : other));
  return refollowed(job, { ...without(sizesOf(job), name), ...parts }, (formula) =>
    formulaText(parseFormula(formula).map((term) => ({ ...term, names: split(term.names) }))),
  );
}

/** Removes a size that nothing follows. */
export function withoutSize(job: PlaygroundJob, name: string): PlaygroundJob {
  return refollowed(job, without(sizesOf(job), name), (formula) => formula);
}

/** A launch with what it follows, so that the two move together. */
export interface Linked {
  launch: Launch;
  formulas: LaunchFormulas;
}

export function linkedLaunches(job: PlaygroundJob): Linked[] {
  return job.launches.map((launch, index) => {
    const keys = argumentKeys(launch);
    const args = Object.fromEntries(keys.map((key) => [key, argumentPlace(job, index, key).formula]));
    return { launch, formulas: { global: rangePlace(job, index).formula, args } };
  });
}

export function withLaunches(job: PlaygroundJob, linked: readonly Linked[]): PlaygroundJob {
  const launches = linked.map(({ launch }) => launch);
  return withFollows({ ...job, launches }, { launches: linked.map(({ formulas }) => formulas) });
}

function refollowed(job: PlaygroundJob, sizes: Sizes, rewrite: (formula: string) => string) {
  let changed = withFollows(job, { sizes, data: {}, launches: [] });
  for (const place of placesOf(job)) {
    if (place.formula) changed = follow(changed, place, rewrite(place.formula));
  }
  return changed;
}

function without(sizes: Sizes, name: string): Sizes {
  return Object.fromEntries(Object.entries(sizes).filter(([other]) => other !== name));
}
