import type { Feature } from 'gamespace/adapters/stage';
import type { Engine } from 'gamespace/play';
import type { ConformanceCase } from './case.ts';
import { lightCases } from './cases/lights.ts';
import { lifetimeCases } from './cases/lifetimes.ts';
import { modelCases } from './cases/models.ts';
import { shadowCases } from './cases/shadows.ts';
import { shapeCases } from './cases/shapes.ts';
import { surfaceCases } from './cases/surfaces.ts';
import { viewCases } from './cases/views.ts';
import { Studio } from './studio.ts';

export type { ConformanceCase };
export { Studio };

/** Every case of the suite. */
export const cases: readonly ConformanceCase[] = [
  ...shapeCases,
  ...viewCases,
  ...modelCases,
  ...lightCases,
  ...shadowCases,
  ...surfaceCases,
  ...lifetimeCases,
];

/** How an adapter did in one case. */
export type ConformanceResult = { readonly name: string } & (
  | { readonly status: 'passed' }
  | { readonly status: 'failed'; readonly problem: string }
  | { readonly status: 'not-applicable'; readonly lacks: readonly Feature[] }
);

async function judge(studio: Studio, each: ConformanceCase): Promise<ConformanceResult> {
  const { name, needs } = each;
  const lacks = needs.filter((feature) => !studio.adapter.features.includes(feature));
  if (lacks.length > 0) return { name, status: 'not-applicable', lacks };
  try {
    studio.reset();
    await each.run(studio);
    if (studio.errors.length > 0) throw studio.errors[0];
    return { name, status: 'passed' };
  } catch (thrown) {
    return { name, status: 'failed', problem: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}

/** Runs the cases on an engine, in a browser. It rejects only if the engine cannot start or be disposed. */
export async function runConformance(
  engine: Engine,
  chosen: readonly ConformanceCase[] = cases,
): Promise<ConformanceResult[]> {
  const studio = await Studio.open(engine);
  try {
    const results: ConformanceResult[] = [];
    for (const each of chosen) results.push(await judge(studio, each));
    return results;
  } finally {
    studio.dispose();
  }
}
